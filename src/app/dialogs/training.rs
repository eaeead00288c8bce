//! Choosing a lesson, a puzzle or a mistake to retry. Each list opens at the first that is not done.

use super::{Dialog, Logic, Message, Reply, Tag};
use crate::app::action::Action;
use crate::app::words::exercise_text::grade_name;
use crate::manual::topic;
use crate::pm::control::{Column, Label, ListBox, PushButton, RadioGroup};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::session::Session;
use crate::text::{speech, training as text};
use crate::training::{Achievement, Exercise, GRADES, LESSONS, Mistake, Progress};

/// With the headings, this shows the whole course at once.
const LIST_HEIGHT: i32 = ListBox::height_for(16) + 2;

struct Entry {
    /// Tabs part its columns.
    row: String,
    exercise: Exercise,
    is_done: bool,
}

struct Chooser {
    /// One list for each grade, or just one if there are no grades.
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
    chooser(form, columns, vec![entries], text::lessons_summary)
}

pub fn puzzles(progress: &Progress) -> Dialog {
    let of_grade = |grade| {
        let all = crate::training::puzzles().iter().enumerate();
        let entries = all.filter(|(_, puzzle)| puzzle.grade == grade).map(|(index, puzzle)| {
            let cells = format!("{}\t{}", index + 1, puzzle.position.board.empties());
            entry_with_result(cells, Exercise::Puzzle(index), progress)
        });
        entries.collect()
    };
    let columns = vec![
        Column::new(text::number(), 40).right(),
        Column::new(text::empty_squares(), 0).right(),
        result_column(),
    ];
    let form = Form::new(text::puzzles(), topic::PUZZLES);
    chooser(form, columns, (1..=GRADES).map(of_grade).collect(), text::puzzles_summary)
}

pub fn mistakes(mistakes: &[Mistake], progress: &Progress) -> Dialog {
    if mistakes.is_empty() {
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
    chooser(form, columns, vec![mistakes.iter().map(entry).collect()], text::mistakes_summary)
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

/// `summarize` is given how many of a group are done, and how many it has.
fn chooser(
    mut form: Form,
    columns: Vec<Column>,
    groups: Vec<Vec<Entry>>,
    summarize: fn(usize, usize) -> String,
) -> Dialog {
    let list = form.add(ListBox::new(Vec::<String>::new()).columns(columns));
    form.set_name(list, speech::exercises());
    let grades = (groups.len() > 1).then(|| {
        let labels = (1..=GRADES).map(|grade| text::grade_choice(grade, grade_name(grade)));
        let unfinished = groups.iter().position(|group| group.iter().any(|it| !it.is_done));
        form.add(RadioGroup::new(labels, unfinished.unwrap_or(0)))
    });
    let summary = form.add(Label::plain("").with_room_for([summarize(100, 100)]));
    form.add_button(PushButton::new(text::start()).as_default());
    form.add_cancel_and_help();
    let mut row = Layout::row().stretched(Layout::of(list).at_least(0, LIST_HEIGHT));
    if let Some(grades) = grades {
        row = row.with(Layout::column().group(text::grade(), Layout::of(grades)));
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
