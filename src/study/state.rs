use kingme_coach::Finding;
use kingme_engine::Request;
use kingme_game::{Custom, Plan, Side};
use kingme_profile::{Card, Kept};
use kingme_records::{NodeId, START, Tree, TreeError};
use kingme_table::{Entered, Entry, Millis};

use super::analyst::{Analyst, Purpose};
use super::cursor::{Cursor, Detour};
use super::{Action, Panel};
use crate::play::{Effect, Stage};
use crate::{games, labels};

/// The pause between moves that play by themselves.
const AUTOPLAY_MS: Millis = 700;
/// A position is searched once it has stayed this long, so that scrubbing starts no search.
const LINGER_MS: Millis = 150;
const ANALYSIS_MS: Millis = 2_500;
const GLANCE_MS: Millis = 400;

/// A game on the analysis board.
pub struct Study {
    /// The game as it was opened. Its variations are in `tree`.
    pub(super) kept: Kept,
    pub(super) title: String,
    /// Whether changes are saved in the library.
    pub(super) is_stored: bool,
    pub(super) tree: Tree,
    pub(super) notations: Vec<(Side, String)>,
    pub(super) main_line: Vec<NodeId>,
    pub(super) cursor: Cursor,
    pub(super) entry: Entry,
    pub(super) stage: Stage,
    pub(super) analyst: Analyst,
    pub(super) panel: Panel,
    pub(super) bottom: Side,
    /// The player is looking for a better move than the one that the detour is about.
    pub(super) is_trying: bool,
    pub(super) next_step_at: Option<Millis>,
    analyse_at: Option<Millis>,
    away: bool,
    hop_ms: Millis,
    effects: Vec<Effect>,
}

impl Study {
    /// Sets a game up at its start, out of sight: send [`Action::Away`] with `false` to begin.
    pub fn open(kept: Kept, is_stored: bool, hop_ms: Millis, seed: u64) -> Result<Self, TreeError> {
        let tree = kept.tree();
        let (cursor, main_line) = (Cursor::new(&tree)?, tree.main_line());
        let to_move = main_line.is_empty().then(|| cursor.position.side_to_move());
        Ok(Self {
            is_stored: is_stored && !kept.is_unfinished(),
            bottom: kept.saved_game().map(|game| game.near).or(to_move).unwrap_or(Side::First),
            panel: if main_line.is_empty() { Panel::Lines } else { Panel::Moves },
            title: Card::of(&kept).map(|card| labels::title(&card)).unwrap_or_default(),
            notations: tree.notations()?,
            entry: Entry::new(cursor.position.plans()),
            stage: Stage::new(games::has_custom(tree.game(), Custom::Crowning)),
            analyst: Analyst::new(seed),
            is_trying: false,
            next_step_at: None,
            analyse_at: None,
            away: true,
            effects: Vec::new(),
            kept,
            tree,
            main_line,
            cursor,
            hop_ms,
        })
    }

    /// The game as it was opened, and its moves as they are now.
    pub fn game(&self) -> (&Kept, &Tree) {
        (&self.kept, &self.tree)
    }

    /// The review's verdicts so far.
    pub fn findings(&self) -> &[Finding] {
        &self.analyst.findings
    }

    /// From now on, changes are saved as this game of the library.
    pub fn store_as(&mut self, kept: Kept) {
        (self.kept, self.is_stored) = (kept, true);
    }

    /// The position on the board.
    pub fn fen(&self) -> String {
        self.cursor.position.fen()
    }

    pub fn is_holding_piece(&self) -> bool {
        !self.entry.path().is_empty()
    }

    pub fn next_wake(&self) -> Option<Millis> {
        [self.stage.next_wake(), self.next_step_at, self.analyse_at].into_iter().flatten().min()
    }

    pub fn handle(&mut self, action: Action, now: Millis) -> Vec<Effect> {
        let is_by_player =
            !matches!(action, Action::Engine(_) | Action::Wake | Action::Flip | Action::Show(_));
        self.next_step_at.take_if(|_| is_by_player);
        match action {
            Action::Gesture(gesture) => {
                if let Entered::Move(plan) =
                    self.stage.enter(&mut self.entry, gesture, self.hop_ms, now)
                {
                    self.play(&plan, now);
                }
            }
            Action::BackOut => {
                self.entry.clear();
                self.stage.clear();
            }
            Action::Forward => self.step_forward(now),
            Action::Backward => {
                self.cursor.backward(&self.tree);
                self.is_trying &= self.cursor.detour.is_some();
                self.jump(now);
            }
            Action::Go(node) => self.go(node, now),
            Action::Scrub(ply) => self.go(self.node_at(ply), now),
            Action::Autoplay(on) => {
                if on && !self.cursor.can_go_forward(&self.tree) {
                    self.go(START, now);
                }
                self.next_step_at = on.then_some(now);
            }
            Action::Show(panel) => self.show(panel, now),
            Action::Flip => {
                self.bottom = !self.bottom;
                self.stage.clear();
            }
            Action::Review(on) => (self.analyst.is_reviewing, self.analyst.failure) = (on, None),
            Action::ShowWhy(ply) => self.show_finding(ply, false, now),
            Action::ShowBetter(ply) => self.show_finding(ply, true, now),
            Action::ShowLine(rank) => self.show_line(rank, now),
            Action::TryAgain(ply) => {
                self.leave_the_game(ply, Vec::new(), now);
                (self.is_trying, self.panel) = (true, Panel::Review);
            }
            Action::Return if self.cursor.detour.is_some() => self.go(self.cursor.subject(), now),
            Action::Return => self.go(self.node_at(self.ply_in_game()), now),
            Action::DeleteVariation => self.delete_variation(now),
            Action::Away(away) => self.away = away,
            Action::Engine(answer) => self.effects.extend(self.analyst.hear(answer)),
            Action::Wake => {}
        }
        self.settle(now);
        std::mem::take(&mut self.effects)
    }

    /// The game's own move at `ply`, or its last.
    pub(super) fn node_at(&self, ply: usize) -> NodeId {
        self.main_line.iter().take(ply).next_back().copied().unwrap_or(START)
    }

    /// How many of the game's own moves lead to the position.
    pub(super) fn ply_in_game(&self) -> usize {
        let path = self.tree.path_to(self.cursor.node);
        path.into_iter().take_while(|&node| self.tree.nodes()[node].nesting == 0).count()
    }

    fn settle(&mut self, now: Millis) {
        self.stage.advance(now);
        if self.next_step_at.take_if(|at| *at <= now).is_some() {
            self.step_forward(now);
            let landed = self.stage.lands_at().unwrap_or(now);
            self.next_step_at =
                self.cursor.can_go_forward(&self.tree).then_some(landed + AUTOPLAY_MS);
        }
        self.analyse_at.take_if(|at| *at <= now);
        let (purpose, Self { analyst, tree, cursor, main_line, .. }) =
            (self.wanted_job(), &mut *self);
        let moves = || {
            if purpose == Some(Purpose::Review) { tree.codes(main_line) } else { cursor.codes() }
        };
        let effect =
            analyst.direct(purpose, || Request::new(tree.game(), tree.start().into(), moves()));
        self.effects
            .extend(effect.into_iter().chain(self.stage.take_due_cues(now).map(Effect::Cue)));
    }

    fn wanted_job(&self) -> Option<Purpose> {
        let Analyst { is_reviewing, report, tried, .. } = &self.analyst;
        let is_judged = self.panel == Panel::Review && self.known_share().is_some();
        let is_searched = report.as_ref().is_some_and(|&(_, is_done)| is_done);
        if self.away {
            None
        } else if self.is_trying {
            (self.cursor.detour.as_ref()?.shown > 0 && tried.is_none()).then_some(Purpose::Try)
        } else if *is_reviewing {
            Some(Purpose::Review)
        } else if is_judged
            || is_searched
            || self.analyse_at.is_some()
            || self.cursor.position.choices() == 0
        {
            None
        } else {
            Some(Purpose::Analyse(if self.next_step_at.is_some() {
                GLANCE_MS
            } else {
                ANALYSIS_MS
            }))
        }
    }

    /// Follows the cursor, and leaves whatever is moving to finish.
    fn arrive(&mut self, now: Millis) -> bool {
        let has_changed = self.cursor.follow(&self.tree);
        if has_changed {
            self.analyse_at = Some(now + LINGER_MS);
            self.effects.extend(self.analyst.position_changed());
        }
        let has_tried =
            self.is_trying && self.cursor.detour.as_ref().is_some_and(|detour| detour.shown > 0);
        self.entry = Entry::new(if has_tried { Vec::new() } else { self.cursor.position.plans() });
        has_changed
    }

    fn jump(&mut self, now: Millis) {
        self.stage.clear();
        self.arrive(now);
    }

    fn go(&mut self, node: NodeId, now: Millis) {
        (self.cursor.node, self.cursor.detour) = (node.min(self.tree.nodes().len() - 1), None);
        self.is_trying = false;
        self.jump(now);
    }

    fn step_forward(&mut self, now: Millis) {
        self.cursor.forward(&self.tree);
        if let (true, Some(plan)) = (self.arrive(now), self.cursor.played.last()) {
            self.stage.play(plan, self.hop_ms, now);
        }
    }

    fn show(&mut self, panel: Panel, now: Millis) {
        if self.is_trying && panel != Panel::Review {
            self.is_trying = false;
            self.arrive(now);
        }
        self.analyst.is_reviewing |= panel == Panel::Review && self.analyst.findings.is_empty();
        self.panel = panel;
    }

    /// A move that the player has entered. It and any line that led to it become a variation.
    fn play(&mut self, plan: &Plan, now: Millis) {
        if let Some(detour) = self.cursor.detour.as_mut().filter(|_| self.is_trying) {
            (detour.codes, detour.shown) = (vec![plan.code.clone()], 1);
        } else {
            let detour = self.cursor.detour.take();
            let led = detour.iter().flat_map(|detour| &detour.codes[..detour.shown]);
            // A position that was set up has no game to keep apart from its variations.
            let extends = self.kept.saved_game().is_none() && self.tree.ending.is_none();
            let (tree, size) = (&mut self.tree, self.notations.len());
            let added = led.chain([&plan.code]).try_fold(self.cursor.node, |node, code| {
                let is_end = tree.nodes()[node].children.is_empty();
                if extends && is_end {
                    tree.add(node, code.clone())
                } else {
                    tree.explore(node, code)
                }
            });
            match added {
                Ok(node) => self.cursor.node = node,
                Err(error) => self.effects.push(Effect::Refused(error.to_string())),
            }
            if self.tree.nodes().len() > size {
                self.tree_changed();
            }
        }
        self.arrive(now);
    }

    fn tree_changed(&mut self) {
        self.notations = self.tree.notations().unwrap_or_default();
        let before = std::mem::replace(&mut self.main_line, self.tree.main_line());
        if before.len() != self.main_line.len() {
            self.effects.extend(self.analyst.game_changed());
        }
        self.effects.extend(self.is_stored.then_some(Effect::Save));
    }

    fn delete_variation(&mut self, now: Millis) {
        let nodes = self.tree.nodes();
        let is_branch = |node: &NodeId| nodes[*node].nesting > nodes[nodes[*node].parent].nesting;
        let Some(first) = self.tree.path_to(self.cursor.node).into_iter().rfind(is_branch) else {
            return;
        };
        let parent = nodes[first].parent;
        self.tree.remove(first);
        self.tree_changed();
        self.go(parent, now);
    }

    /// Starts a detour in place of the game's move at `ply`.
    fn leave_the_game(&mut self, ply: usize, codes: Vec<String>, now: Millis) {
        self.go(self.node_at(ply.saturating_sub(1)), now);
        self.cursor.detour = Some(Detour { codes, shown: 0, home: self.node_at(ply) });
    }

    fn show_finding(&mut self, ply: usize, is_better: bool, now: Millis) {
        let Some(finding) = self.analyst.tried.as_ref().or(self.analyst.finding(ply)) else {
            return;
        };
        self.leave_the_game(
            ply,
            if is_better { &finding.better } else { finding.proof() }.to_vec(),
            now,
        );
        self.next_step_at = Some(now + AUTOPLAY_MS);
    }

    fn show_line(&mut self, rank: usize, now: Millis) {
        let Some(line) = self.lines().into_iter().nth(rank) else { return };
        let home = self.cursor.node;
        let detour = self.cursor.detour.get_or_insert(Detour { codes: Vec::new(), shown: 0, home });
        detour.codes.splice(detour.shown.., line.moves);
        self.step_forward(now);
    }
}
