//! Analyze game: a progress bar, and then the graph of the advantage with what each move lost.

use std::cmp::Reverse;

use super::{Dialog, Logic, Reply};
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::engine::Verdict;
use crate::gfx::{Color, Font, Ink, Painter, Point, Rect, Size};
use crate::manual::topic;
use crate::pm::control::{Area, Column, Label, ListBox, ProgressBar, PushButton, RadioGroup};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::rules::Side;
use crate::session::Session;
use crate::text::{button, review};

const GRAPH: Size = Size::new(486, 124);
/// At the left of the graph, for its scale.
const SCALE_WIDTH: i32 = 60;
/// The scale ends at a multiple of this many discs.
const SCALE_STEP: i32 = 8;
const WORST_MISTAKES: usize = 6;

/// The results, or the progress towards them.
pub fn analysis(session: &Session) -> Dialog {
    if let Some(verdicts) = session.engine().analysis(session.game()) {
        return results(verdicts.to_vec(), BoardStyle::of(session));
    }
    let mut form = Form::new(review::analyze(), topic::ANALYZE);
    let label = form.add(Label::plain(review::analyzing()));
    let bar = form.add(ProgressBar::new(100));
    form.add_cancel_and_help();
    form.lay_out(
        Layout::column().with(label).gap(10).with(bar).at_least(284, 56).margins(0, 2, 0, 0),
    );
    Dialog::new(form, Working { bar })
}

struct Working {
    bar: Handle<ProgressBar>,
}

impl Logic for Working {
    fn react(&mut self, _: &mut Form, _: FormEvent, _: &Session) -> Reply {
        Reply::Stay
    }

    fn cancel(&mut self) -> Reply {
        Reply::Finish(Action::CancelAnalysis)
    }

    fn follow(&mut self, form: &mut Form, session: &Session) -> Reply {
        match session.engine().analysis_progress() {
            Some(percent) => form[self.bar].value = percent.into(),
            None if session.engine().analysis(session.game()).is_some() => {
                return Reply::Finish(analysis(session).into());
            }
            None => return Reply::Close,
        }
        Reply::Stay
    }
}

struct Results {
    verdicts: Vec<Verdict>,
    /// The verdicts that are listed.
    rows: Vec<usize>,
    graph: Handle<Area>,
    which: Handle<RadioGroup>,
    list: Handle<ListBox>,
    go_to: Handle<PushButton>,
}

fn results(verdicts: Vec<Verdict>, style: BoardStyle) -> Dialog {
    let mut form = Form::new(review::analyze(), topic::ANALYZE);
    let graph = form.add(Area::default());
    let which = RadioGroup::new([review::worst(), review::every_move()], 0).columns(2);
    let which = form.add(which);
    let numbers = |heading, width| Column::new(heading, width).right();
    let columns = [
        numbers(review::move_number(), 56),
        Column::new(review::side(), 66),
        Column::new(review::played(), 70),
        numbers(review::value(), 70),
        numbers(review::lost(), 90),
        Column::new(review::better(), 0),
    ];
    let list = form.add(ListBox::supplied(0).columns(columns));
    let lost =
        |side| verdicts.iter().filter(|it| it.side() == side).map(|it| it.loss()).sum::<i32>();
    let [first, second] = Side::BOTH.map(|side| format!("{} {}", style.name(side), lost(side)));
    let totals = form.add(Label::plain(review::totals(first, second)));
    let go_to = form.add_button(PushButton::new(review::go_to()).as_default());
    form.add_ending(button::close());
    form.lay_out(
        Layout::column()
            .with(Layout::row().with(Layout::of(graph).at_least(GRAPH.width, GRAPH.height)))
            .with(Layout::row().with(Layout::of(which).at_least(260, 0).margins(0, -1, 0, -1)))
            .gap(2)
            .with(Layout::of(list).at_least(0, 120))
            .gap(6)
            .with(totals),
    );
    form.focus(list);
    let mut results = Results { verdicts, rows: Vec::new(), graph, which, list, go_to };
    results.arrange(&mut form, None);
    Dialog::new(form, results)
}

impl Results {
    fn selected(&self, form: &Form) -> Option<usize> {
        self.rows.get(form[self.list].selection()?).copied()
    }

    fn arrange(&mut self, form: &mut Form, wanted: Option<usize>) {
        self.rows = (0..self.verdicts.len()).collect();
        if form[self.which].selection() == 0 {
            self.rows.retain(|&index| self.verdicts[index].loss() > 0);
            self.rows.sort_by_key(|&index| Reverse(self.verdicts[index].loss()));
            self.rows.truncate(WORST_MISTAKES);
        }
        form[self.list].set_count(self.rows.len());
        form[self.list].select(self.rows.iter().position(|&it| Some(it) == wanted).unwrap_or(0));
        form.enable(self.go_to, !self.rows.is_empty());
    }

    /// The part of the graph that has the bars, and the width of each.
    fn plot(&self, graph: Rect) -> (Rect, i32) {
        let plot = graph.trim(SCALE_WIDTH, 3, 3, 3);
        (plot, (plot.width / self.verdicts.len().max(1) as i32).clamp(1, 20))
    }
}

/// Black's lead after a move, in hundredths of a disc.
fn advantage(verdict: &Verdict) -> i32 {
    verdict.played.value.centidiscs * if verdict.side() == Side::Black { 1 } else { -1 }
}

impl Logic for Results {
    fn react(&mut self, form: &mut Form, event: FormEvent, _: &Session) -> Reply {
        match (event, self.selected(form)) {
            (FormEvent::Pressed(_) | FormEvent::Chosen(_), Some(index)) => {
                return Reply::Finish(Action::ShowVerdict(index));
            }
            (FormEvent::Changed(id), selected) if id == self.which => self.arrange(form, selected),
            (FormEvent::Clicked(_, at), _) => {
                let (plot, pitch) = self.plot(GRAPH.into());
                let index = usize::try_from((at.x - plot.x) / pitch).ok();
                if let Some(index) = index.filter(|&index| index < self.verdicts.len()) {
                    form[self.which].select(1);
                    self.arrange(form, Some(index));
                }
            }
            _ => {}
        }
        Reply::Stay
    }

    fn row(&self, row: usize, session: &Session) -> String {
        let Some(&index) = self.rows.get(row) else { return String::new() };
        let verdict @ Verdict { played, best, .. } = &self.verdicts[index];
        let (side, proved) = (
            BoardStyle::of(session).name(verdict.side()),
            if played.value.proved { "=" } else { "" },
        );
        let text = format!("{}\t{side}\t{}\t{proved}{}", index + 1, played.square, played.value);
        match verdict.loss() {
            0 => text,
            lost => format!("{text}\t{lost}\t{}", best.square),
        }
    }

    fn paint(&self, painter: &mut Painter, form: &Form, owner: Rect, session: &Session) {
        let (style, graph) = (BoardStyle::of(session), form.area_of(self.graph, owner));
        let (theme, (plot, pitch)) = (style.theme, self.plot(graph));
        painter.fill(graph, theme.window);
        painter.outline(graph, theme.shadow);
        let greatest = self.verdicts.iter().map(|it| advantage(it).abs()).max().unwrap_or(0);
        let scale = (greatest / (100 * SCALE_STEP) + 1).min(64 / SCALE_STEP) * SCALE_STEP;
        let axis = plot.center().y;
        let label_rows = [plot.y, plot.bottom() - Font::SMALL.height()];
        for (side, y) in Side::BOTH.into_iter().zip(label_rows) {
            let text = format!("{} +{scale}", style.name(side));
            painter.text(Point::new(graph.x + 4, y), &text, Font::SMALL, theme.static_text);
        }
        painter.text(
            Point::new(graph.x + 4, axis - 7),
            review::even(),
            Font::SMALL,
            theme.static_text,
        );
        for (index, verdict) in self.verdicts.iter().enumerate() {
            let x = plot.x + index as i32 * pitch;
            if self.selected(form) == Some(index) {
                let ink = if theme.is_mono { Color::Black } else { Color::DarkGray };
                painter.fill(
                    Rect::new(x, plot.y, pitch + 1, plot.height),
                    Ink::checker(ink, Color::White),
                );
            }
            let rise = advantage(verdict).clamp(-100 * scale, 100 * scale) * (plot.height / 2)
                / (100 * scale);
            let bar = Rect::new(x, axis - rise.max(0), pitch + 1, rise.abs() + 1);
            painter.fill(bar, style.color(if rise > 0 { Side::Black } else { Side::White }));
            painter.outline(bar, Color::Black);
        }
        painter.hline(plot.x, axis, plot.width, Color::Black);
    }
}
