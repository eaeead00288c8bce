//! Slanted lines, polygons and circles.

use super::{Ink, Painter, Point, Rect};

impl Painter<'_> {
    /// A line that includes both its ends, and is the same whichever comes first.
    pub fn line(&mut self, from: Point, to: Point, ink: impl Into<Ink>) {
        let ink = ink.into();
        line_points(from, to).for_each(|point| self.pixel(point, ink));
    }

    /// A convex polygon whose outline runs through `corners`.
    pub fn polygon(&mut self, corners: &[Point], fill: impl Into<Ink>, outline: impl Into<Ink>) {
        let (fill, outline) = (fill.into(), outline.into());
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        let mut edge: Vec<Point> = sides.flat_map(|(&from, &to)| line_points(from, to)).collect();
        edge.sort_unstable_by_key(|point| (point.y, point.x));
        for row in edge.chunk_by(|a, b| a.y == b.y) {
            let (first, last) = (row[0], row[row.len() - 1]);
            self.hline(first.x, first.y, last.x - first.x, fill);
        }
        edge.into_iter().for_each(|point| self.pixel(point, outline));
    }

    /// A filled circle with an outline of one pixel, touching the four sides of `bounds`.
    /// Bounds that are not square give an ellipse.
    pub fn circle(&mut self, bounds: Rect, fill: impl Into<Ink>, outline: impl Into<Ink>) {
        let fill = fill.into();
        for y in 0..bounds.height {
            let indent = indent(bounds, y);
            self.hline(bounds.x + indent, bounds.y + y, bounds.width - 2 * indent, fill);
        }
        self.ring(bounds, outline);
    }

    /// The outline of a [`circle`](Self::circle) alone.
    pub fn ring(&mut self, bounds: Rect, ink: impl Into<Ink>) {
        let ink = ink.into();
        for y in 0..bounds.height {
            // The outline is the pixels that have a neighbour outside: beside, above or below.
            let outer = indent(bounds, y);
            let inner = indent(bounds, y - 1).max(indent(bounds, y + 1)).max(outer + 1);
            let length = (inner - outer).min(bounds.width - 2 * outer);
            self.hline(bounds.x + outer, bounds.y + y, length, ink);
            self.hline(bounds.right() - outer - length, bounds.y + y, length, ink);
        }
    }
}

fn line_points(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let (from, to) = if (from.y, from.x) <= (to.y, to.x) { (from, to) } else { (to, from) };
    let delta = to - from;
    let steps = delta.x.abs().max(delta.y.abs());
    let along = move |distance: i32, step: i32| {
        (f64::from(distance) * f64::from(step) / f64::from(steps.max(1))).round() as i32
    };
    (0..=steps).map(move |step| from.offset(along(delta.x, step), along(delta.y, step)))
}

/// How many pixels at each end of row `y` have their centres outside the ellipse in `bounds`.
fn indent(bounds: Rect, y: i32) -> i32 {
    if !(0..bounds.height).contains(&y) {
        return (bounds.width + 1) / 2;
    }
    // Distances are doubled, so that the centre is a whole number and the symmetry exact.
    let (width, height) = (i128::from(bounds.width), i128::from(bounds.height));
    let rise = i128::from(2 * y + 1) - height;
    let reach = (width * width * (height * height - rise * rise) / (height * height)).isqrt();
    ((width - reach) / 2) as i32
}
