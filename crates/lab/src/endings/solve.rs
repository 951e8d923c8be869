//! Retrograde analysis: the plies to the end of every position, working back from the ends.

use kingme_checkers::bitboard::{Direction, each};
use kingme_checkers::{Position, Rules};
use kingme_engine::Verdict;
use kingme_engine::lab::index::{Index, Material, materials};
use kingme_engine::lab::layout::{Layout, pack, unpack};
use kingme_game::{Game, Side};

/// The plies to the end, which are odd for a win and even for a loss, or [`DRAW`].
pub type Plies = u8;
pub const DRAW: Plies = u8::MAX;

pub fn verdict(plies: Plies) -> Verdict {
    match plies {
        DRAW => Verdict::Draw,
        _ if plies.is_multiple_of(2) => Verdict::Loss,
        _ => Verdict::Win,
    }
}

pub struct Solution {
    pub index: Index,
    /// By number. While a material is being solved, the best that has been found so far.
    pub plies: Vec<Plies>,
    /// By number: the moves within its material whose results are not known yet.
    open: Vec<u8>,
}

impl Solution {
    pub fn of(most_pieces: u32) -> Self {
        let index = Index::default();
        let size = index.end() as usize;
        let mut solution = Self { index, plies: vec![0; size], open: vec![0; size] };
        // A capture leads to fewer pieces and a crowning to fewer men, so those are solved first.
        let mut order: Vec<_> =
            materials().filter(|&material| material <= turned(material)).collect();
        order.retain(|material| material.iter().sum::<u32>() <= most_pieces);
        order.sort_by_key(|material| (material.iter().sum::<u32>(), material[0] + material[2]));
        for (done, &material) in order.iter().enumerate() {
            eprintln!("solving {material:?}, {} of {}", done + 1, order.len());
            solution.solve(material);
        }
        solution
    }

    /// Solves a material together with the one that has the other side to move.
    fn solve(&mut self, material: Material) {
        let mut both = vec![material, turned(material)];
        both.dedup();
        let (mut moves, mut due) = (Vec::new(), vec![Vec::new(); usize::from(DRAW)]);
        for (side, &material) in both.iter().enumerate() {
            for number in self.index.range(material) {
                let Some(layout) = self.index.layout(material, number) else { continue };
                self.start(number, &layout.position(Rules::AMERICAN), &mut moves);
                self.queue_if_decided(number, side, &mut due);
            }
        }
        for plies in 0..DRAW - 1 {
            for (number, side) in std::mem::take(&mut due[usize::from(plies)]) {
                // A win may have been queued again since, as a quicker one.
                let layout = self.index.layout(both[side], number);
                let Some(layout) = layout.filter(|_| self.plies[number as usize] == plies) else {
                    continue;
                };
                for_each_predecessor(layout, |before| {
                    let before = self.index.number(before);
                    if self.learn(before as usize, plies) {
                        self.queue_if_decided(before, both.len() - 1 - side, &mut due);
                    }
                });
            }
        }
        for number in both.into_iter().flat_map(|material| self.index.range(material)) {
            let number = number as usize;
            if verdict(self.plies[number]) == Verdict::Loss && self.open[number] > 0 {
                self.plies[number] = DRAW;
            }
        }
    }

    /// Takes the best of the moves that leave the material, and counts the others.
    fn start(&mut self, number: u32, position: &Position, moves: &mut Vec<kingme_checkers::Move>) {
        let number = number as usize;
        position.generate_moves(moves);
        for mv in moves.drain(..) {
            if mv.victims() == 0 && !position.crowns(mv) {
                self.open[number] += 1;
                continue;
            }
            let next = position.play(mv);
            let is_wiped_out = next.pieces(Side::Second) == 0;
            let theirs = if is_wiped_out {
                0
            } else {
                self.plies[self.index.number(Layout::of(&next)) as usize]
            };
            self.plies[number] = better(self.plies[number], theirs.saturating_add(1));
        }
    }

    /// Notes that one of a position's moves leads to `theirs`. Returns whether that may decide it.
    fn learn(&mut self, number: usize, theirs: Plies) -> bool {
        let before = self.plies[number];
        self.plies[number] = better(before, theirs + 1);
        self.open[number] -= 1;
        verdict(before) != Verdict::Win || self.plies[number] != before
    }

    fn queue_if_decided(&self, number: u32, side: usize, due: &mut [Vec<(u32, usize)>]) {
        let plies = self.plies[number as usize];
        let is_decided = match verdict(plies) {
            Verdict::Win => true,
            Verdict::Draw => false,
            Verdict::Loss => self.open[number as usize] == 0,
        };
        if is_decided {
            due[usize::from(plies)].push((number, side));
        }
    }
}

fn turned([men, kings, other_men, other_kings]: Material) -> Material {
    [other_men, other_kings, men, kings]
}

/// The quicker win, or the slower loss.
fn better(one: Plies, other: Plies) -> Plies {
    std::cmp::max_by_key(one, other, |&plies| match verdict(plies) {
        Verdict::Win => (Verdict::Win, DRAW - plies),
        result => (result, plies),
    })
}

/// Visits each layout from which a step that crowns nothing leads to this one.
fn for_each_predecessor(layout: Layout, mut visit: impl FnMut(Layout)) {
    let after = layout.turned();
    let empty = after.position(Rules::AMERICAN).empty();
    let ways_back = [&[Direction::UpLeft, Direction::UpRight][..], &Direction::ALL];
    for (set, ways) in ways_back.into_iter().enumerate() {
        for to in each(unpack(after.0[set])) {
            for from in ways.iter().map(|way| way.step(to) & empty).filter(|&from| from != 0) {
                let mut before = after;
                before.0[set] ^= pack(from | to);
                if before.position(Rules::AMERICAN).jumpers(Side::First) == 0 {
                    visit(before);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use kingme_engine::Database;

    use super::*;

    #[test]
    fn three_pieces_solved_afresh_agree_with_the_built_in_database() {
        let (solution, database) = (Solution::of(3), Database::built_in().unwrap());
        let mut compared = 0;
        for material in materials().filter(|material| material.iter().sum::<u32>() <= 3) {
            for number in solution.index.range(material) {
                let Some(layout) = solution.index.layout(material, number) else { continue };
                let stored = database.probe(&layout.position(Rules::AMERICAN));
                assert_eq!(stored, Some(verdict(solution.plies[number as usize])), "{layout:?}");
                compared += 1;
            }
        }
        assert_eq!(compared, 3_488 + 196_032);
    }
}
