//! What the analysis board shows.

use kingme_coach::{Finding, Grade};
use kingme_engine::Line;
use kingme_game::{Plan, Side};
use kingme_games::GameId;
use kingme_records::NodeId;

use super::{Panel, Study};
use crate::board::{Mark, Scene};

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts about the board")]
pub struct StudyView {
    pub game: GameId,
    pub title: String,
    /// The move on the board.
    pub place: String,
    /// The share of the points that the first side can expect, once that is known.
    pub share: Option<f32>,
    /// The same after each of the game's moves that has been reviewed, with the move's grade.
    pub graph: Vec<(usize, f32, Grade)>,
    pub ply: usize,
    pub plies: usize,
    pub panel: PanelView,
    pub failure: Option<String>,
    pub can_go_back: bool,
    pub can_go_forward: bool,
    pub is_playing: bool,
    /// The position is not one of the game's own.
    pub is_aside: bool,
    pub is_in_variation: bool,
    pub is_over: bool,
    pub is_stored: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PanelView {
    Review(ReviewView),
    Lines(LinesView),
    Moves(MovesView),
}

impl PanelView {
    pub fn kind(&self) -> Panel {
        match self {
            Self::Review(_) => Panel::Review,
            Self::Lines(_) => Panel::Lines,
            Self::Moves(_) => Panel::Moves,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewView {
    /// How many moves have a verdict, until they all do.
    pub progress: Option<(usize, usize)>,
    pub is_running: bool,
    pub finding: Option<FindingView>,
    /// Each side's name, its accuracy and its count of mistakes.
    pub sides: Vec<(String, String, String)>,
    /// The ply to go to, and the button's words.
    pub turning_point: Option<(usize, String)>,
    pub next_mistake: Option<usize>,
}

/// The verdict on a move, or on a try at a better one.
#[derive(Clone, Debug, PartialEq)]
pub struct FindingView {
    pub ply: usize,
    pub grade: Option<Grade>,
    pub heading: String,
    pub text: String,
    /// Whether there is a line that shows what was wrong, and one that shows what was better.
    pub has_lines: (bool, bool),
    pub can_try: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LinesView {
    /// The database's verdict, the end of the game, or that the search has not begun.
    pub remark: Option<String>,
    /// Each line's score and moves.
    pub lines: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MovesView {
    /// The moves before the position and after it.
    pub line: Vec<MoveView>,
    pub comment: String,
    /// The tree's other moves in place of this one, and its replies if it has several.
    pub others: Vec<MoveView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MoveView {
    pub node: NodeId,
    pub text: String,
    pub grade: Option<Grade>,
    pub is_current: bool,
    pub is_variation: bool,
    pub has_rivals: bool,
}

impl Study {
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::new(self.tree.game(), self.cursor.position.diagram(), self.bottom);
        if let Some(plan) = self.cursor.played.last() {
            scene.show_last_move(plan);
        }
        scene.motion = self.stage.motion().cloned();
        scene.show_entry(&self.entry);
        if let Some(plan) = self.best_move().filter(|_| !self.is_holding_piece()) {
            scene.suggest(plan);
        }
        if self.is_trying && self.entry.hops() == 0 {
            scene.mark(Mark::Movable, self.entry.plans().iter().map(|plan| plan.path[0]));
        }
        scene
    }

    pub fn view(&self) -> StudyView {
        let (cursor, node) = (&self.cursor, &self.tree.nodes()[self.cursor.node]);
        let searched =
            self.analyst.report.as_ref().map(|(report, _)| report.score.share(self.tree.game()));
        let searched =
            searched.map(|share| first_side_share(cursor.position.side_to_move(), share));
        let ended = cursor
            .position
            .outcome()
            .map(|outcome| outcome.winner.map_or(0.5, |side| first_side_share(side, 1.0)));
        let point = |finding: &Finding| {
            (finding.ply, first_side_share(finding.side, finding.after), finding.grade)
        };
        StudyView {
            game: self.tree.game(),
            title: self.title.clone(),
            place: self.place(),
            share: ended.or(self.known_share()).or(searched).filter(|_| !self.is_trying),
            graph: self.analyst.findings.iter().rev().map(point).collect(),
            ply: self.ply_in_game(),
            plies: self.main_line.len(),
            panel: match self.panel {
                Panel::Review => PanelView::Review(self.review_view()),
                Panel::Lines => PanelView::Lines(self.lines_view()),
                Panel::Moves => PanelView::Moves(self.moves_view()),
            },
            failure: self.analyst.failure.clone(),
            can_go_back: !cursor.played.is_empty(),
            can_go_forward: cursor.can_go_forward(&self.tree),
            is_playing: self.next_step_at.is_some(),
            is_aside: node.nesting > 0 || cursor.detour.is_some(),
            is_in_variation: node.nesting > 0,
            is_over: cursor.position.outcome().is_some(),
            is_stored: self.is_stored,
        }
    }

    /// The first side's share by the review, if the position is one of the game's own.
    pub(super) fn known_share(&self) -> Option<f32> {
        let node = Some(&self.tree.nodes()[self.cursor.node])
            .filter(|node| node.nesting == 0 && self.cursor.detour.is_none())?;
        let finding = self.analyst.finding(node.ply.max(1))?;
        Some(first_side_share(
            finding.side,
            if node.ply == 0 { finding.before } else { finding.after },
        ))
    }

    /// The engine's lines for the position, best first.
    pub(super) fn lines(&self) -> Vec<Line> {
        let report = self.analyst.report.iter().map(|(report, _)| report);
        report.flat_map(|report| [report.best()].into_iter().chain(report.others.clone())).collect()
    }

    fn best_move(&self) -> Option<&Plan> {
        let (report, _) = self.analyst.report.as_ref().filter(|_| self.panel == Panel::Lines)?;
        self.entry.plans().iter().find(|plan| Some(&plan.code) == report.line.first())
    }
}

fn first_side_share(side: Side, share: f32) -> f32 {
    if side == Side::First { share } else { 1.0 - share }
}
