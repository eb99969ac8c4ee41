//! What is drawn over a board's tiles, as SVG in which a cell is 100 wide. It holds only numbers
//! and the names of cells.

use fifteen_core::{Board, Cell, Direction, Notation};

use super::marks::Marks;

pub(super) fn markup(board: &Board, marks: &Marks) -> String {
    let mut parts = Vec::new();
    let mut at = |cell: Cell, class: &str, inside: &str| {
        let (x, y) = middle(cell);
        parts.push(format!(
            "<g class='{class}' transform='translate({x} {y})'>{inside}</g>"
        ));
    };
    let frame = "<rect x='-45' y='-45' width='90' height='90' rx='14'/>";
    let target = marks.target.map(|(cell, _)| cell);
    for &cell in marks.named.iter().filter(|cell| Some(**cell) != target) {
        at(cell, "named", frame);
    }
    if let Some((cell, tile)) = marks.target {
        let badge = format!(
            "<circle cx='30' cy='-30' r='15'/><text x='30' y='-24'>{}</text>",
            tile.number()
        );
        at(cell, "target", &(frame.to_owned() + &badge));
    }
    for cell in board.size().cells().filter(|_| marks.cell_names) {
        let class = if cell == board.blank() {
            "cell-name blank"
        } else {
            "cell-name"
        };
        at(
            cell,
            class,
            &format!(
                "<text x='-38' y='-27'>{}</text>",
                Notation::Letters.cell(cell)
            ),
        );
    }
    if let Some((cell, direction)) = marks.arrow {
        let turn = match direction {
            Direction::Right => 0,
            Direction::Down => 90,
            Direction::Left => 180,
            Direction::Up => 270,
        };
        at(
            cell,
            "arrow",
            &format!(
                "<g transform='rotate({turn})'><path d='M34-7h20v-12l24 19-24 19v-12h-20z'/></g>"
            ),
        );
    }
    if marks.route.len() > 1 {
        let points: Vec<String> = marks
            .route
            .iter()
            .map(|cell| middle(*cell))
            .map(|(x, y)| format!("{x},{y}"))
            .collect();
        parts.insert(
            0,
            format!("<polyline class='route' points='{}'/>", points.join(" ")),
        );
    }
    parts.concat()
}

fn middle(cell: Cell) -> (u32, u32) {
    (
        u32::from(cell.column) * 100 + 50,
        u32::from(cell.row) * 100 + 50,
    )
}
