//! A list box as a screen reader finds it.

use std::collections::{BTreeMap, BTreeSet};

use super::{ListBox, RowText};
use crate::gfx::Rect;
use crate::pm::control::State;
use crate::pm::description::{Element, Role};
use crate::pm::input::{Assist, Input, Key};
use crate::text::speech;

/// So many rows either side of the cursor are described, whether they show or not.
const REACH: usize = 40;

impl ListBox {
    /// Describes it for a screen reader. The owner adds the name.
    pub fn describe(&self, area: Rect, state: State, supply: RowText) -> Element {
        let focus = Input::from(Assist::Focus(area.center()));
        self.describe_rows(area, state, supply, |row, go_to| {
            let inputs = [focus.clone(), go_to];
            row.on_focus(inputs.clone()).on_click(inputs)
        })
        .on_focus([focus.clone()])
    }

    /// The open list of a drop-down, which has the keyboard and in which a click is a choice.
    pub(in crate::pm::control) fn describe_dropped(&self, area: Rect) -> Element {
        self.describe_rows(area, State::Focused, ListBox::STORED, |row, go_to| {
            row.on_focus([go_to.clone()]).on_click([go_to, Input::key(Key::Enter)])
        })
    }

    fn describe_rows(
        &self,
        area: Rect,
        state: State,
        supply: RowText,
        add_inputs: impl Fn(Element, Input) -> Element,
    ) -> Element {
        let places: BTreeMap<usize, Rect> = self.visible_rows(area).collect();
        let cursor = self.selection().unwrap_or(0);
        let near = cursor.saturating_sub(REACH)..self.count.min(cursor + REACH);
        let rows = near.chain(places.keys().copied()).collect::<BTreeSet<_>>().into_iter();
        let rows = rows.map(|index| {
            let name = self.spoken(&self.row(index, supply).text);
            // Other words in the same place are another row, as when a filter has changed.
            let row = Element::new(Role::ListBoxOption, &name, places.get(&index).copied())
                .keyed((index, name))
                .item(index)
                .selected(self.selection.contains(index))
                .focused_if(state == State::Focused && self.selection() == Some(index));
            add_inputs(row, Assist::Row(index).into())
        });
        let headings = self.headings(area).filter(|(heading, _)| !heading.is_empty());
        let headings = headings.map(|(heading, place)| {
            Element::new(Role::ColumnHeader, heading, place).clicked_at(place.center())
        });
        let mut list = Element::new(Role::ListBox, "", area).counting(self.count);
        if self.selection.is_multiple() {
            list = list.set(accesskit::Node::set_multiselectable);
        }
        list.with(headings).with(rows).in_state(state)
    }

    /// A row's cells in one phrase. A number means little without its column's heading.
    fn spoken(&self, row: &str) -> String {
        let cell = |(column, text): (usize, &str)| {
            let heading = self.columns.get(column).map_or("", |it| it.heading.as_str());
            match text.trim() {
                "" => None,
                text if heading.is_empty() || text.contains(char::is_alphabetic) => {
                    Some(text.to_owned())
                }
                number => Some(speech::headed(heading, number)),
            }
        };
        let cells: Vec<String> = row.split('\t').enumerate().filter_map(cell).collect();
        if cells.is_empty() { speech::blank().to_owned() } else { cells.join(", ") }
    }
}
