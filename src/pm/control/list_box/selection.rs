//! Which rows of a list are selected, and which has the cursor.

#[derive(Clone, Debug, Default)]
pub struct Selection {
    is_multiple: bool,
    cursor: Option<usize>,
    /// Where a run that is being extended began.
    anchor: usize,
    /// A flag for each row as far as the last selected one. A single selection needs none.
    marks: Vec<bool>,
}

impl Selection {
    pub fn multiple() -> Self {
        Self { is_multiple: true, ..Self::default() }
    }

    pub fn is_multiple(&self) -> bool {
        self.is_multiple
    }

    pub fn cursor(&self) -> Option<usize> {
        self.cursor
    }

    pub fn contains(&self, row: usize) -> bool {
        if self.is_multiple { self.marks.get(row) == Some(&true) } else { self.cursor == Some(row) }
    }

    pub fn rows(&self) -> impl Iterator<Item = usize> {
        let marked = (0..self.marks.len()).filter(|&row| self.marks[row]);
        marked.chain(self.cursor.filter(|_| !self.is_multiple))
    }

    pub fn select(&mut self, row: usize) {
        self.anchor = row;
        self.extend_to(row);
    }

    /// Selects the run from the anchor to `row`, and nothing else.
    pub fn extend_to(&mut self, row: usize) {
        self.cursor = Some(row);
        if self.is_multiple {
            self.marks.clear();
            self.marks.resize(row.min(self.anchor), false);
            self.marks.resize(row.max(self.anchor) + 1, true);
        }
    }

    /// Moves the cursor. In a list that allows several selected rows, the selection does not
    /// change.
    pub fn move_cursor(&mut self, row: usize) {
        (self.cursor, self.anchor) = (Some(row), row);
    }

    pub fn toggle(&mut self, row: usize) {
        self.move_cursor(row);
        if self.is_multiple {
            self.marks.resize(self.marks.len().max(row + 1), false);
            self.marks[row] ^= true;
        }
    }

    pub fn select_only(&mut self, rows: impl IntoIterator<Item = usize>) {
        self.marks.clear();
        for row in rows.into_iter().filter(|_| self.is_multiple) {
            self.marks.resize(self.marks.len().max(row + 1), false);
            self.marks[row] = true;
        }
    }

    pub fn select_all(&mut self, count: usize) {
        if self.is_multiple && count > 0 {
            self.marks = vec![true; count];
            self.cursor.get_or_insert(0);
        }
    }

    /// Forgets the rows from `count` on. A cursor among them moves up to the last that is left.
    pub fn truncate(&mut self, count: usize) {
        let last = count.checked_sub(1);
        self.marks.truncate(count);
        self.cursor = self.cursor.min(last);
        self.anchor = self.anchor.min(last.unwrap_or(0));
    }
}
