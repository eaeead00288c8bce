//! Checks `resources/training/` against the rules, and compiles the lessons into a static.
//! Their words go into the text catalogue.

use crate::resource::Fault;
use crate::resource::language::{Catalogue, Entry, TextKind, reflow};
use crate::source::{Source, emit};
use crate::text;
use crate::training_source::{self, LessonSource, TaskSource};

const LESSONS: &str = "resources/training/lessons";
const CHECKED: &str = "the lesson has been checked";

pub fn generate(catalogue: &mut Catalogue) {
    Source::read("resources/training/puzzles.txt").parse(training_source::parse_puzzles);
    let sources = Source::all(LESSONS, "ron");
    let lessons: String =
        sources.iter().map(|source| Compiler { source, catalogue }.lesson()).collect();
    emit("lessons.rs", &format!("&[{lessons}]"));
}

struct Compiler<'a> {
    source: &'a Source,
    catalogue: &'a mut Catalogue,
}

impl Compiler<'_> {
    fn lesson(&mut self) -> String {
        let LessonSource { title, text, tasks } = self.source.parse(LessonSource::parse);
        let (title, text) = (self.phrase("title", &title), self.phrase("text", &text));
        let tasks: String =
            (1..).zip(&tasks).map(|(number, task)| self.task(number, task)).collect();
        let file = self.source.name_below(LESSONS);
        let name = file.split_once('-').map_or(file.as_str(), |(_, name)| name);
        format!("Lesson {{ name: {name:?}, title: {title}, text: {text}, tasks: &[\n{tasks}] }},\n")
    }

    fn task(&mut self, number: usize, task: &TaskSource) -> String {
        let position = task.position().expect(CHECKED);
        let question = self.phrase(&format!("{number}/question"), &task.question);
        let otherwise = self.phrase(&format!("{number}/otherwise"), &task.otherwise);
        let [right, wrong] = [&task.right, &task.wrong].map(|answers| {
            answers.iter().map(|answer| self.answer(number, answer)).collect::<String>()
        });
        format!(
            "Task {{ position: \"{position}\", question: {question}, right: &[{right}], \
             wrong: &[{wrong}], otherwise: {otherwise} }},\n"
        )
    }

    fn answer(&mut self, number: usize, (moves, words): &(String, String)) -> String {
        let squares = training_source::squares(moves).expect(CHECKED);
        let text = self.phrase(&format!("{number}/{}", squares[0]), words);
        let code: Vec<String> =
            squares.iter().map(|it| format!("square({})", it.index())).collect();
        let (square, continuation) = (&code[0], code[1..].join(", "));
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
