//! Checks `resources/training/` against the rules, and compiles the lessons and the middle-game
//! puzzles into statics. Their words go into the text catalogue.

use crate::resource::Fault;
use crate::resource::language::{Catalogue, Entry, TextKind, reflow};
use crate::rules::Square;
use crate::source::{Source, emit};
use crate::text;
use crate::training_source::{self, LessonSource, MiddleSource, PuzzleWords, TaskSource};

const LESSONS: &str = "resources/training/lessons";
const CHECKED: &str = "the lesson has been checked";

pub fn generate(catalogue: &mut Catalogue) {
    Source::read("resources/training/puzzles.txt").parse(training_source::parse_puzzles);
    let (mut lessons, mut themes) = (String::new(), Vec::new());
    for (index, source) in Source::all(LESSONS, "ron").iter().enumerate() {
        let (lesson, mut compiler) =
            (source.parse(LessonSource::parse), Compiler { source, catalogue });
        lessons += &compiler.lesson(&lesson);
        themes.extend(lesson.puzzles.map(|words| compiler.theme(index, &words)));
    }
    emit("lessons.rs", &format!("&[{lessons}]"));
    emit("middle_game.rs", &format!("&[{}]", middle_game(&themes)));
}

/// A lesson that has puzzles, with the code for their words.
struct Theme {
    name: String,
    lesson: usize,
    question: String,
    right: String,
    otherwise: String,
}

fn middle_game(themes: &[Theme]) -> String {
    let names: Vec<&str> = themes.iter().map(|theme| theme.name.as_str()).collect();
    let puzzles = Source::read("resources/training/middle-game.txt")
        .parse(|text| training_source::parse_middle_game(text, &names));
    let code = |puzzle: &MiddleSource| {
        let Theme { lesson, question, right, otherwise, .. } = &themes[puzzle.lesson];
        let (position, square) = (puzzle.position, square_code(&[puzzle.answer]));
        format!(
            "MiddlePuzzle {{ lesson: {lesson}, task: Task {{ position: \"{position}\", marks: &[], \
             question: {question}, right: &[Answer {{ square: {square}, continuation: &[], \
             text: {right} }}], wrong: &[], otherwise: {otherwise} }} }},\n"
        )
    };
    puzzles.iter().map(code).collect()
}

fn square_code(squares: &[Square]) -> String {
    squares.iter().map(|it| format!("square({})", it.index())).collect::<Vec<_>>().join(", ")
}

struct Compiler<'a> {
    source: &'a Source,
    catalogue: &'a mut Catalogue,
}

impl Compiler<'_> {
    /// The name of the file, without the number that gives its place.
    fn name(&self) -> String {
        let file = self.source.name_below(LESSONS);
        file.trim_start_matches(|it: char| it.is_ascii_digit() || it == '-').to_owned()
    }

    fn lesson(&mut self, lesson: &LessonSource) -> String {
        let (name, rung) = (self.name(), lesson.beats_level - 1);
        let title = self.phrase("title", &lesson.title);
        let (text, marked) =
            (self.phrase("text", &lesson.text), self.phrase("marked", &lesson.marked));
        let tasks: String =
            (1..).zip(&lesson.tasks).map(|(number, task)| self.task(number, task)).collect();
        format!(
            "Lesson {{ name: {name:?}, title: {title}, text: {text}, marked: {marked}, \
             beats: Level::LADDER[{rung}], tasks: &[\n{tasks}] }},\n"
        )
    }

    fn theme(&mut self, lesson: usize, words: &PuzzleWords) -> Theme {
        Theme {
            name: self.name(),
            lesson,
            question: self.phrase("puzzles/question", &words.question),
            right: self.phrase("puzzles/right", &words.right),
            otherwise: self.phrase("puzzles/otherwise", &words.otherwise),
        }
    }

    fn task(&mut self, number: usize, task: &TaskSource) -> String {
        let position = task.position().expect(CHECKED);
        let marks = square_code(&training_source::squares(&task.marks).expect(CHECKED));
        let question = self.phrase(&format!("{number}/question"), &task.question);
        let otherwise = self.phrase(&format!("{number}/otherwise"), &task.otherwise);
        let [right, wrong] = [&task.right, &task.wrong].map(|answers| {
            answers.iter().map(|answer| self.answer(number, answer)).collect::<String>()
        });
        format!(
            "Task {{ position: \"{position}\", marks: &[{marks}], question: {question}, \
             right: &[{right}], wrong: &[{wrong}], otherwise: {otherwise} }},\n"
        )
    }

    fn answer(&mut self, number: usize, (moves, words): &(String, String)) -> String {
        let squares = training_source::squares(moves).expect(CHECKED);
        let text = self.phrase(&format!("{number}/{}", squares[0]), words);
        let (square, continuation) = (square_code(&squares[..1]), square_code(&squares[1..]));
        format!("Answer {{ square: {square}, continuation: &[{continuation}], text: {text} }},")
    }

    fn phrase(&mut self, key: &str, words: &str) -> String {
        let Some(first_line) = words.lines().next() else { return "|| \"\"".to_owned() };
        text::lookup(self.catalogue.add(Entry {
            file: format!("lessons/{}", self.source.name_below(LESSONS)),
            key: key.to_owned(),
            kind: TextKind::Prose,
            words: reflow(words),
            path: self.source.path.display().to_string(),
            line: Fault::line_of(&self.source.text, first_line),
        }))
    }
}
