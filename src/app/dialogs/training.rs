//! Choosing a lesson, a puzzle or a mistake to retry. Each list opens at the first that is not done.

use super::{Dialog, Logic, Message, Reply, Tag};
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::words::exercise_text::grade_name;
use crate::manual::topic;
use crate::pm::control::{Column, Label, ListBox, PushButton, RadioGroup};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::rules::Side;
use crate::session::{Session, mistakes_of_side, own_mistakes};
use crate::text::{speech, training as text};
use crate::training::{Achievement, Exercise, GRADES, LESSONS, MIDDLE_PUZZLES, Mistake, Progress};

/// With the headings, this shows the whole course at once.
const LIST_HEIGHT: i32 = ListBox::height_for(18) + 2;

struct Entry {
    /// Tabs part its columns.
    row: String,
    exercise: Exercise,
    is_done: bool,
}

struct Chooser {
    /// One list for each choice, or just one if there is nothing to choose.
    groups: Vec<Vec<Entry>>,
    grades: Option<Handle<RadioGroup>>,
    list: Handle<ListBox>,
    summary: Handle<Label>,
    summarize: fn(usize, usize) -> String,
}

pub fn lessons(progress: &Progress) -> Dialog {
    let entry = |(index, lesson): (usize, &crate::training::Lesson)| {
        let done = Exercise::of_lesson(index).filter(|it| progress.is_done(&it.position())).count();
        let (title, all) = ((lesson.title)(), lesson.tasks.len());
        let count = if done == 0 { String::new() } else { text::count(done, all) };
        let exercise = Exercise::resume_lesson(index, progress)?;
        Some(Entry {
            row: format!("{}\t{title}\t{count}", index + 1),
            exercise,
            is_done: done == all,
        })
    };
    let columns = vec![
        Column::new(text::number(), 36).right(),
        Column::new(text::lesson(), 160).with_room_for(LESSONS.iter().map(|it| (it.title)())),
        Column::new(text::positions_done(), 60).with_room_for([text::count(10, 10)]),
    ];
    let entries = LESSONS.iter().enumerate().filter_map(entry).collect();
    let form = Form::new(text::lessons(), topic::LESSONS);
    chooser(form, columns, None, vec![entries], text::lessons_summary)
}

pub fn puzzles(progress: &Progress) -> Dialog {
    let of_grade = |grade| {
        let all = crate::training::puzzles().iter().enumerate();
        let entries = all.filter(|(_, puzzle)| puzzle.grade == grade).map(|(index, puzzle)| {
            let cells =
                format!("{}\t{}", index + 1, text::empty_squares(puzzle.position.board.empties()));
            entry_with_result(cells, Exercise::Puzzle(index), progress)
        });
        entries.collect()
    };
    let middle = MIDDLE_PUZZLES.iter().enumerate().map(|(index, puzzle)| {
        let cells = format!("{}\t{}", index + 1, (LESSONS[puzzle.lesson].title)());
        entry_with_result(cells, Exercise::Middle(index), progress)
    });
    let subjects = LESSONS.iter().map(|it| (it.title)().to_owned());
    let columns = vec![
        Column::new(text::number(), 40).right(),
        Column::new(text::subject(), 0).with_room_for(subjects.chain([text::empty_squares(14)])),
        result_column(),
    ];
    let form = Form::new(text::puzzles(), topic::PUZZLES);
    let endings: Vec<String> = (1..=GRADES).map(|it| text::ending_kind(grade_name(it))).collect();
    let kinds = endings.iter().map(String::as_str).chain([text::middle_kind()]).collect();
    let groups = (1..=GRADES).map(of_grade).chain([middle.collect()]).collect();
    chooser(form, columns, Some((text::grade(), kinds)), groups, text::puzzles_summary)
}

/// The person's own, or those of either side, whatever the players' names.
pub fn mistakes(session: &Session) -> Dialog {
    let (library, progress) = (session.library(), session.training_progress());
    let [black, white] = Side::BOTH.map(|side| mistakes_of_side(library, side));
    let groups = [own_mistakes(library, session.settings()), black, white];
    if groups.iter().all(Vec::is_empty) {
        return Message::information(text::no_mistakes(), topic::RETRY_MISTAKES).into();
    }
    let entry = |mistake: &Mistake| {
        let Mistake { game_number, move_number, played, discs_lost, .. } = mistake;
        let cells = format!("{game_number}\t{move_number}\t{played}\t{discs_lost}");
        entry_with_result(cells, Exercise::Mistake(*mistake), progress)
    };
    let columns = vec![
        Column::new(text::game(), 56).right(),
        Column::new(text::move_number(), 0).right(),
        Column::new(text::played(), 0),
        Column::new(text::cost(), 0).right(),
        result_column(),
    ];
    let form = Form::new(text::mistakes(), topic::RETRY_MISTAKES);
    let [black, white] = Side::BOTH.map(|side| BoardStyle::of(session).name(side));
    let choices = (text::whose(), vec![text::mine(), black, white]);
    let groups = groups.iter().map(|group| group.iter().map(entry).collect()).collect();
    chooser(form, columns, Some(choices), groups, text::mistakes_summary)
}

fn result_column() -> Column {
    let results = [text::tried(), text::solved_with_help(), text::solved()];
    Column::new(text::result(), 0).with_room_for(results)
}

fn entry_with_result(cells: String, exercise: Exercise, progress: &Progress) -> Entry {
    let position = exercise.position();
    let result = match progress.of(&position) {
        None => "",
        Some(Achievement::Tried) => text::tried(),
        Some(Achievement::SolvedWithHelp) => text::solved_with_help(),
        Some(Achievement::Solved) => text::solved(),
    };
    Entry { row: format!("{cells}\t{result}"), exercise, is_done: progress.is_done(&position) }
}

/// `choices` has a heading, and a name for each group. `summarize` is given how many of a group are done, and how many it has.
fn chooser(
    mut form: Form,
    columns: Vec<Column>,
    choices: Option<(&str, Vec<&str>)>,
    groups: Vec<Vec<Entry>>,
    summarize: fn(usize, usize) -> String,
) -> Dialog {
    let list = form.add(ListBox::new(Vec::<String>::new()).columns(columns));
    form.set_name(list, speech::exercises());
    let grades = choices.as_ref().map(|(_, names)| {
        let labels = (1..).zip(names).map(|(number, name)| text::grade_choice(number, name));
        let unfinished = groups.iter().position(|group| group.iter().any(|it| !it.is_done));
        form.add(RadioGroup::new(labels, unfinished.unwrap_or(0)))
    });
    let summary = form.add(Label::plain("").with_room_for([summarize(100, 100)]));
    form.add_button(PushButton::new(text::start()).as_default());
    form.add_cancel_and_help();
    let mut row = Layout::row().stretched(Layout::of(list).at_least(0, LIST_HEIGHT));
    if let Some((grades, (heading, _))) = grades.zip(choices) {
        row = row.with(Layout::column().group(heading, Layout::of(grades)));
    }
    form.lay_out(Layout::column().stretched(row).with(summary));
    let chooser = Chooser { groups, grades, list, summary, summarize };
    chooser.show_group(&mut form);
    Dialog::new(form, chooser).tagged(Tag::Exercises)
}

impl Chooser {
    fn group(&self, form: &Form) -> &[Entry] {
        &self.groups[self.grades.map_or(0, |grades| form[grades].selection())]
    }

    fn show_group(&self, form: &mut Form) {
        let entries = self.group(form);
        form[self.list].set_rows(entries.iter().map(|entry| entry.row.as_str()));
        form[self.list].select(entries.iter().position(|entry| !entry.is_done).unwrap_or(0));
        let done = entries.iter().filter(|entry| entry.is_done).count();
        form[self.summary].text = (self.summarize)(done, entries.len());
    }
}

impl Logic for Chooser {
    fn react(&mut self, form: &mut Form, event: FormEvent, _: &Session) -> Reply {
        let selected = form[self.list].selection().and_then(|row| self.group(form).get(row));
        match (event, selected) {
            (FormEvent::Pressed(_) | FormEvent::Chosen(_), Some(entry)) => {
                return Reply::Finish(Action::StartExercise(entry.exercise));
            }
            (FormEvent::Changed(id), _) if id != self.list => self.show_group(form),
            _ => {}
        }
        Reply::Stay
    }
}
