//! The memory of deep searches saves time, and can never cost anything.
#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};

use kingme_engine::{Engine, Level, Limits, Report, Request, Untimed};
use kingme_games::GameId;
use kingme_profile::{FileStore, Profile};
use tempfile::tempdir;

fn open(folder: &Path) -> Profile {
    Profile::open(Box::new(FileStore::new(folder.into())), 1)
}

fn request(fen: &str, moves: &str, time_ms: u64) -> Request {
    let moves = moves.split_whitespace().map(Into::into).collect();
    let mut request = Request::new(GameId::default(), fen.into(), moves);
    request.limits = Limits::about(time_ms);
    request
}

fn report(request: &Request) -> Report {
    let mut quick = request.clone();
    quick.limits.depth = Some(3);
    Engine::default().think(&quick, &mut Untimed).unwrap()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder.join("searches")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

const START: &str = "B:W21-32:B1-12";

#[test]
fn a_later_run_answers_the_same_choice_if_it_has_no_more_time() {
    let (folder, asked) = (tempdir().unwrap(), request(START, "11-15 23-19 9-13", 900));
    open(folder.path()).remember(&asked, &report(&asked));
    let profile = open(folder.path());
    assert_eq!(profile.recall(&request(START, "9-13 23-19 11-15", 400)), Some(report(&asked)));

    let (mut weaker, mut other_rules) = (asked.clone(), asked.clone());
    (weaker.level, other_rules.game) = (Level::default(), asked.game.switched("must-jump"));
    for different in [weaker, other_rules, request(START, "11-15 23-19 9-13", 2_500)] {
        assert_eq!(profile.recall(&different), None);
    }
}

#[test]
fn a_position_that_has_stood_before_is_another_question() {
    let (folder, kings) = (tempdir().unwrap(), "B:WK32:BK1,K4");
    let (profile, asked) = (open(folder.path()), request(kings, "", 900));
    profile.remember(&asked, &report(&asked));
    assert!(profile.recall(&asked).is_some());
    assert_eq!(profile.recall(&request(kings, "1-5 32-28 5-1 28-32", 900)), None);
}

#[test]
fn a_damaged_memory_is_ignored_in_silence_and_replaced() {
    let (folder, asked) = (tempdir().unwrap(), request(START, "", 900));
    let (mut profile, found) = (open(folder.path()), report(&asked));
    profile.remember(&asked, &found);
    let file = files(folder.path()).remove(0);
    let text = fs::read_to_string(&file).unwrap();
    for damaged in [text.replace(&found.line[0], "1-32"), text[..20].into(), String::new()] {
        fs::write(&file, damaged).unwrap();
        assert_eq!(profile.recall(&asked), None);
        profile.remember(&asked, &found);
        assert_eq!(profile.recall(&asked).as_ref(), Some(&found));
    }
    assert!(profile.take_troubles().is_empty());
}

#[test]
fn it_stops_growing() {
    let folder = tempdir().unwrap();
    let (profile, found) = (open(folder.path()), report(&request(START, "", 900)));
    for (black, red) in (1..=16).flat_map(|black| (17..=32).map(move |red| (black, red))) {
        for turn in ["B", "W"] {
            profile.remember(&request(&format!("{turn}:WK{red}:BK{black}"), "", 900), &found);
        }
    }
    assert!((200..=256).contains(&files(folder.path()).len()));
}
