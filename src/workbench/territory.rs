//! The territory editor: its tools, and steering by hand. Trying things out changes no file.

use std::path::{Path, PathBuf};

use super::notices::Notice;
use super::plan::{Paint, Plan};
use super::storage::Content;
use super::storage::names::{self, Category};
use super::view::{Choice, TerritoryView};
use super::{Command, Export, Question, TerritoryEdit, Tool, Workbench};
use crate::diagnostic::text;
use crate::grade::is_exercise;
use crate::run::ActionFailure;
use crate::territory::{Action, Direction, MAX_GRAINS, MAX_SIDE, Position, Territory};

/// A drag across the territory.
struct Stroke {
    paint: Paint,
    last: Position,
    /// It began on the hamster and has not left that tile, so letting go turns the hamster.
    turns: bool,
}

/// The copy on which the hamster is steered by hand.
struct Steering {
    territory: Territory,
    /// The revision of the plan that it is a copy of.
    revision: u64,
    /// Why the last command failed.
    failure: Option<ActionFailure>,
}

#[derive(Default)]
pub(super) struct TerritoryEditor {
    /// The id and the path of the document that all this is about.
    subject: Option<(u64, PathBuf)>,
    lies_in_exercise: bool,
    is_unlocked: bool,
    /// The only territory in the folder, while the program has none.
    on_offer: Option<PathBuf>,
    tool: Option<Tool>,
    /// None stands for one.
    grains: Option<u32>,
    stroke: Option<Stroke>,
    steering: Option<Steering>,
}

impl TerritoryEditor {
    pub fn put_tools_away(&mut self) {
        (self.tool, self.stroke, self.steering) = (None, None, None);
    }

    fn grains(&self) -> u32 {
        self.grains.unwrap_or(1)
    }

    fn steer(&mut self, plan: &Plan, action: Action) {
        let fresh = || Steering { territory: plan.territory().clone(), revision: plan.revision(), failure: None };
        let Steering { territory, failure, .. } = self.steering.get_or_insert_with(fresh);
        *failure = territory.act(0, action).err().map(|error| ActionFailure::new(error, 0, territory.hamster()));
    }

    fn edit(&mut self, plan: &mut Plan, edit: TerritoryEdit) {
        match edit {
            TerritoryEdit::Tool(tool) => self.tool = tool,
            TerritoryEdit::Grains(count) => {
                (self.grains, self.tool) = (Some(count.min(MAX_GRAINS)), Some(Tool::Grains))
            }
            TerritoryEdit::Press { tile, erases } => {
                let paint = match self.tool {
                    None => return,
                    Some(_) if erases => Paint::Grains(0),
                    Some(Tool::Wall) => Paint::Wall,
                    Some(Tool::Grains) => Paint::Grains(self.grains()),
                    Some(Tool::Hamster) => Paint::Hamster,
                    Some(Tool::Eraser) => Paint::Grains(0),
                };
                let turns = paint == Paint::Hamster && tile == plan.territory().hamster().position;
                self.stroke = Some(Stroke { paint, last: tile, turns });
                plan.stroke(tile, tile, paint);
            }
            TerritoryEdit::Drag(tile) => {
                let Some(stroke) = &mut self.stroke else { return };
                stroke.turns &= tile == stroke.last;
                plan.stroke(std::mem::replace(&mut stroke.last, tile), tile, stroke.paint);
            }
            TerritoryEdit::Resize { rows, columns } => plan.resize(rows.clamp(1, MAX_SIDE), columns.clamp(1, MAX_SIDE)),
            TerritoryEdit::Mouth(grains) => plan.fill_mouth(grains.min(MAX_GRAINS)),
            TerritoryEdit::Release => {
                if self.stroke.take().is_some_and(|stroke| stroke.turns) {
                    plan.face(plan.territory().hamster().direction.left());
                }
                return plan.end_gesture();
            }
            TerritoryEdit::Face(direction) => {
                plan.face(direction);
                plan.end_gesture();
            }
            TerritoryEdit::Clear => plan.replace(Territory::empty(plan.territory().rows(), plan.territory().columns())),
            TerritoryEdit::Undo => plan.undo(),
            TerritoryEdit::Redo => plan.redo(),
            TerritoryEdit::DeclineOffer => self.on_offer = None,
            TerritoryEdit::Steer(_) | TerritoryEdit::StopSteering | TerritoryEdit::Unlock => return,
        }
        self.steering = None;
    }
}

impl Workbench {
    pub(super) fn edit_territory(&mut self, edit: TerritoryEdit) {
        let (is_read_only, may_unlock) = (self.is_read_only(), self.may_unlock());
        let Some(shown) = self.workspace.territory_mut() else { return };
        match edit {
            TerritoryEdit::Steer(action) => self.editor.steer(&shown.content, action),
            TerritoryEdit::StopSteering => self.editor.steering = None,
            TerritoryEdit::Unlock => self.editor.is_unlocked = may_unlock,
            _ if is_read_only => {}
            _ => self.editor.edit(&mut shown.content, edit),
        }
    }

    /// Another territory is shown with no tool in hand.
    pub(super) fn follow_territory(&mut self) {
        let shown = self.workspace.territory();
        self.editor.steering.take_if(|copy| shown.is_none_or(|shown| shown.content.revision() != copy.revision));
        let subject = shown.map(|shown| (shown.id(), shown.path().to_owned()));
        if subject == self.editor.subject {
            return;
        }
        let path = subject.as_ref().map(|(_, path)| path.as_path());
        let has_file = path.is_some_and(|path| self.store.exists(path));
        self.editor = TerritoryEditor {
            lies_in_exercise: has_file && path.is_some_and(|path| is_exercise(names::folder_of(path), &*self.store)),
            on_offer: if has_file { None } else { path.and_then(|path| self.only_territory_beside(path)) },
            subject,
            grains: self.editor.grains,
            ..TerritoryEditor::default()
        };
    }

    fn only_territory_beside(&self, path: &Path) -> Option<PathBuf> {
        let entries = names::listing(names::folder_of(path), &*self.store).into_iter().map(|entry| entry.path);
        let mut territories: Vec<_> = entries.filter(|path| Category::of(path) == Some(Category::Territory)).collect();
        if territories.len() == 1 { territories.pop() } else { None }
    }

    /// Where it is not known which territories an exercise hands out, all in its folder count.
    fn is_read_only(&self) -> bool {
        let Some(path) = self.workspace.territory_path() else { return false };
        let is_case = self.exercise.as_ref().and_then(|exercise| exercise.hands_out(path));
        !self.editor.is_unlocked && is_case.unwrap_or(self.editor.lies_in_exercise)
    }

    /// Whoever has the solution is the exercise's author.
    fn may_unlock(&self) -> bool {
        self.exercise.as_ref().and_then(|open| open.loaded()).is_some_and(|exercise| !exercise.is_pack)
    }

    /// What the territory editor draws.
    pub fn territory(&self) -> Option<&Territory> {
        let steered = self.editor.steering.as_ref().map(|steering| &steering.territory);
        steered.or(self.workspace.territory().map(|shown| shown.content.territory()))
    }

    fn territory_remark(&self, path: &Path) -> Option<Notice> {
        if let Some(steering) = &self.editor.steering {
            let notice = match &steering.failure {
                Some(failure) => Notice::error(failure.message.text.clone()),
                None => Notice::information(text!(
                    "Nur ausprobiert: Das Territorium bleibt, wie es war.",
                    "Only trying it out: the territory stays as it was."
                )),
            };
            let back = Command::Territory(TerritoryEdit::StopSteering);
            return Some(notice.offering(text!("Zurückstellen", "Put it back"), back));
        }
        let other = self.editor.on_offer.as_ref()?;
        let name = names::file_name(other);
        let notice = Notice::information(text!(
            "Dieses Programm hat noch kein Territorium. Im Ordner liegt {name}.",
            "This program has no territory yet. There is {name} in its folder."
        ));
        let is_wanted = self.editor.tool.is_none() && !self.workspace.is_unsaved(path);
        let notice = notice.offering(text!("Dieses nehmen", "Use it"), Command::Open(other.clone()));
        is_wanted.then(|| notice.offering(text!("Nein", "No"), Command::Territory(TerritoryEdit::DeclineOffer)))
    }

    fn tools(&self) -> Vec<(Tool, Choice)> {
        let drag = self
            .say("Klicke oder ziehe. Die rechte Maustaste radiert.", "Click or drag. The right mouse button erases.");
        let place = self.say(
            "Klicke auf eine Kachel. Ein Klick auf den Hamster dreht ihn.",
            "Click on a tile. A click on the hamster turns it.",
        );
        let tools = [
            (Tool::Wall, self.say("Mauer", "Wall"), drag),
            (Tool::Grains, self.say("Körner", "Grains"), drag),
            (Tool::Hamster, "Hamster", place),
            (Tool::Eraser, self.say("Radierer", "Eraser"), drag),
        ];
        let choice = |(tool, label, hint): (Tool, &str, &str)| {
            let is_on = self.editor.tool == Some(tool);
            let command = Command::Territory(TerritoryEdit::Tool(if is_on { None } else { Some(tool) }));
            (tool, Choice::new(label, command).hint(hint).on(is_on))
        };
        tools.map(choice).into()
    }

    pub fn territory_view(&self) -> Option<TerritoryView> {
        let shown = self.workspace.territory()?;
        let (path, plan, is_read_only) = (shown.path(), &shown.content, self.is_read_only());
        let (territory, hamster) = (plan.territory(), plan.territory().hamster());
        let edit = |label: &str, edit| Choice::new(label, Command::Territory(edit));
        let ask = |label: &str, question| Choice::new(label, Command::Ask(question));
        let face = |direction: Direction| {
            edit(direction.name().get(self.language), TerritoryEdit::Face(direction)).on(direction == hamster.direction)
        };
        let steer = |action: Action| edit(&format!("{}()", action.name()), TerritoryEdit::Steer(action));
        let picture = ask(self.say("Als Bild speichern …", "Save as a picture …"), Question::Export(Export::Picture));
        let mut unlocking = Vec::new();
        let mut menu = vec![picture];
        if is_read_only {
            unlocking.push(ask(self.say("Eine Kopie bearbeiten …", "Edit a copy …"), Question::SaveAs(path.into())));
            if self.may_unlock() {
                unlocking.push(edit(self.say("Den Fall ändern", "Change the case"), TerritoryEdit::Unlock));
            }
        } else {
            menu.extend([
                ask(self.say("Speichern unter …", "Save as …"), Question::SaveAs(path.into())),
                ask(self.say("Umbenennen …", "Rename …"), Question::Rename(path.into())),
                edit(self.say("Alles leeren", "Clear everything"), TerritoryEdit::Clear),
            ]);
            menu.extend(self.restoring(path));
        }
        Some(TerritoryView {
            path: path.to_owned(),
            name: shown.name(),
            is_unsaved: shown.is_modified(),
            is_read_only,
            unlocking,
            tools: self.tools(),
            grains: self.editor.grains(),
            rows: territory.rows(),
            columns: territory.columns(),
            mouth: hamster.grains,
            facing: hamster.direction,
            facings: Direction::ALL.map(face).into(),
            undo: edit(self.say("Im Territorium rückgängig", "Undo in the territory"), TerritoryEdit::Undo)
                .enabled(plan.can_undo()),
            redo: edit(self.say("Im Territorium wiederholen", "Redo in the territory"), TerritoryEdit::Redo)
                .enabled(plan.can_redo()),
            steering: [Action::Vor, Action::LinksUm, Action::Nimm, Action::Gib].map(steer).into(),
            remark: self.territory_remark(path).map(|notice| notice.view(self.language)),
            error_tile: self.editor.steering.as_ref().and_then(|copy| Some(copy.failure.as_ref()?.tile)),
            menu,
        })
    }
}
