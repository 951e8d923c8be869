use dioxus::prelude::*;
use kingme_game::{Piece, Side};
use kingme_games::GameId;

use super::setup::FamilyPicker;
use crate::board::{Board, PieceArt};
use crate::games;
use crate::shell::{App, use_app};
use crate::study::Editor as Model;
use crate::widgets::{Choice, Choices, Header, Icon, IconButton};

#[component]
pub fn Editor() -> Element {
    let app = use_app();
    let Some(editor) = app.editor() else { return rsx! {} };
    let (game, scene, checked) = (editor.game(), editor.scene(), editor.checked());
    let is_over = checked
        .iter()
        .any(|fen| game.history(fen).is_ok_and(|position| position.outcome().is_some()));
    let with_position = move |work: fn(App, GameId, String)| {
        move |_| {
            if let Some(fen) = app.editor().and_then(|editor| editor.checked().ok()) {
                work(app, game, fen);
            }
        }
    };
    let (fen, handed) = (editor.fen().to_owned(), scene.diagram.has_hands());
    rsx! {
        main { class: "game study editor", class: if handed { "handed" },
            Header { title: t!("set-up"), detail: games::rules_name(game, None) }
            div { class: "stage", Board { scene, marks: false, numbers: app.settings().square_numbers } }
            section { class: "zone desk", aria_label: t!("set-up"),
                div { class: "panel scroller", role: "group", aria_label: t!("pieces"), tabindex: 0,
                    {palette(app, &editor)}
                    Choices { label: t!("side-to-move"), width: 7.0,
                        for side in Side::BOTH {
                            Choice {
                                label: t!("card-to-move", colour = games::side_name(game, side)),
                                chosen: editor.side() == side,
                                onclick: move |()| app.edit(|editor| editor.set_side(side)),
                            }
                        }
                    }
                    div { class: "buttons",
                        button { class: "button", onclick: move |_| app.edit(Model::clear), {t!("clear-board")} }
                        button { class: "button", onclick: move |_| app.edit(|editor| editor.type_fen(game.start_fen())), {t!("start-position")} }
                    }
                    div { class: "fen",
                        input {
                            class: "text-field",
                            aria_label: t!("fen"),
                            value: editor.fen(),
                            maxlength: 300,
                            spellcheck: false,
                            autocapitalize: "off",
                            autocomplete: "off",
                            oninput: move |event| app.edit(|editor| editor.type_fen(event.value())),
                        }
                        IconButton { icon: "copy", label: t!("copy-position"), onclick: move |()| app.copy(fen.clone()) }
                    }
                    FamilyPicker { game, onchange: move |game: GameId| app.open_editor(game, game.start_fen()) }
                }
                p { class: "fault", role: "status",
                    match &checked {
                        Err(error) => t!("position-fault", cause = error.0.as_str()),
                        Ok(_) if is_over => t!("position-over"),
                        Ok(_) => String::new(),
                    }
                }
                div { class: "buttons",
                    button { class: "button primary", disabled: checked.is_err(), onclick: with_position(App::analyse), {t!("analyse")} }
                    button { class: "button", disabled: checked.is_err() || is_over, onclick: with_position(App::play_on), {t!("play-from-here")} }
                }
            }
        }
    }
}

fn palette(app: App, editor: &Model) -> Element {
    let description = editor.game().description();
    let pieces = Side::BOTH.into_iter().flat_map(|side| {
        description.kinds.iter().rev().map(move |kind| Piece { side, kind: kind.name })
    });
    rsx! {
        div { class: "palette", role: "group", aria_label: t!("pieces"),
            button {
                class: "choice",
                aria_label: t!("eraser"),
                aria_pressed: editor.brush.is_none(),
                onclick: move |_| app.edit(|editor| editor.brush = None),
                Icon { name: "close" }
            }
            for piece in pieces {
                button {
                    class: "choice",
                    aria_label: games::piece_name(description.colours[piece.side], piece.kind),
                    aria_pressed: editor.brush == Some(piece),
                    onclick: move |_| app.edit(|editor| editor.brush = Some(piece)),
                    PieceArt { family: description.family, piece, far: piece.side == Side::Second }
                }
            }
        }
        if editor.scene().diagram.has_hands() {
            button { class: "button", disabled: !editor.can_hold(), onclick: move |_| app.edit(Model::add_to_hand), {t!("add-to-hand")} }
        }
    }
}
