//! Checks `resources/training/` against the rules, and compiles the lessons into a static.
//! Their words go into the text catalogue.

use crate::source::{Source, emit};
use crate::text::Catalogue;
use crate::training_source::{self, LessonSource, TaskSource};

const CHECKED: &str = "the lesson has been checked";

pub fn generate(catalogue: &mut Catalogue) {
    Source::read("resources/training/puzzles.txt").parse(training_source::parse_puzzles);
    let sources = Source::all("resources/training/lessons", "ron");
    let lessons: String =
        sources.iter().map(|source| Compiler { source, catalogue }.lesson()).collect();
    emit("lessons.rs", &format!("&[{lessons}]"));
}

struct Compiler<'a, 'font> {
    source: &'a Source,
    catalogue: &'a mut Catalogue<'font>,
}

impl Compiler<'_, '_> {
    fn lesson(&mut self) -> String {
        let LessonSource { title, text, tasks } = self.source.parse(LessonSource::parse);
        let (title, text) = (self.phrase("title", &title), self.phrase("text", &text));
        let tasks: String =
            (1..).zip(&tasks).map(|(number, task)| self.task(number, task)).collect();
        format!("Lesson {{ title: {title}, text: {text}, tasks: &[\n{tasks}] }},\n")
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

    /// The source wraps its text freely, and only an empty line parts two paragraphs.
    fn phrase(&mut self, name: &str, words: &str) -> String {
        let lines: Vec<&str> = words.lines().map(str::trim).collect();
        let paragraphs: Vec<String> =
            lines.split(|line| line.is_empty()).map(|lines| lines.join(" ")).collect();
        let name = format!("lessons/{}/{name}", self.source.name());
        self.catalogue.add(self.source, name, &paragraphs.join("\n\n"))
    }
}
