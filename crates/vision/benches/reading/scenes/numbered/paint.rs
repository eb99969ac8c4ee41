//! Painting a board in a style.

use ab_glyph::{Font, OutlinedGlyph, Point, Rect, ScaleFont, point};
use fifteen_core::{Cell, Size};
use image::{Rgb, RgbImage};

use super::style::{Colouring, Lettering, Relief, Style};
use super::texture::{BLACK, Colour, WHITE, lighten, luma, mix};

/// Paints these numbers, with a blank for each 0. Also gives the bounds of each number's ink.
pub(super) fn board(style: &Style, size: Size, numbers: &[u8]) -> (RgbImage, Vec<Option<Rect>>) {
    let [width, height] =
        [size.width(), size.height()].map(|cells| u32::from(cells) * style.side + 2 * style.frame);
    let mut image = RgbImage::from_pixel(width, height, pixel(style.frame_colour));
    let whole = Rect {
        min: point(0.0, 0.0),
        max: point(width as f32, height as f32),
    };
    let tray = grown(whole, style.gap / 2.0 - style.frame as f32);
    fill(&mut image, tray, 0.0, 1.0, |_, _| style.tray);

    let inks = size.cells().zip(numbers).map(|(cell, &number)| {
        let face = face(style, cell);
        if number == 0 {
            if let Some(hollow) = style.hollow {
                fill(&mut image, face, style.radius, 1.0, |_, _| hollow);
            }
            return None;
        }
        let colours = colours(style, size, cell, number);
        tile(&mut image, style, face, colours[0], number);
        let room = grown(
            face,
            -style.bevel.max(0.3 * style.radius) - 0.05 * face.width(),
        );
        Some(label(&mut image, &style.lettering, room, colours, number))
    });
    let inks = inks.collect();
    (image, inks)
}

fn face(style: &Style, cell: Cell) -> Rect {
    let [x, y] =
        [cell.column, cell.row].map(|at| (style.frame + u32::from(at) * style.side) as f32);
    let side = style.side as f32;
    grown(
        Rect {
            min: point(x, y),
            max: point(x + side, y + side),
        },
        -style.gap / 2.0,
    )
}

fn colours(style: &Style, size: Size, cell: Cell, number: u8) -> [Colour; 2] {
    let home = usize::from(number - 1);
    let choice = match style.colouring {
        Colouring::All => 0,
        Colouring::ByRow => home / usize::from(size.width()),
        Colouring::InPlace => usize::from(home == size.index(cell)),
        Colouring::OddAndEven => home % 2,
        Colouring::Motley => home,
    };
    style.palette[choice % style.palette.len()]
}

fn tile(image: &mut RgbImage, style: &Style, face: Rect, colour: Colour, number: u8) {
    if style.shadow > 0.0 {
        let fall = point(style.shadow / 2.0, style.shadow);
        let shadow = Rect {
            min: face.min + fall,
            max: face.max + fall,
        };
        fill(image, shadow, style.radius, 0.4, |_, _| BLACK);
    }
    fill(image, face, style.radius, 1.0, |at, depth| {
        let (x, y) = (
            (at.x - face.min.x) / face.width(),
            (at.y - face.min.y) / face.height(),
        );
        let textured = style
            .texture
            .over(colour, x + f32::from(number), y + f32::from(number % 7));
        let shaded = lighten(textured, style.gradient * (1.0 - 2.0 * y));
        let light = if x + y < 1.0 { 0.5 } else { -0.4 };
        let bevelled = lighten(
            shaded,
            light * (style.bevel - depth.max(0.0)).clamp(0.0, 1.0),
        );
        style.outline.map_or(bevelled, |(width, line)| {
            mix(bevelled, line, (width + 0.5 - depth).clamp(0.0, 1.0))
        })
    });
}

fn label(
    image: &mut RgbImage,
    lettering: &Lettering,
    room: Rect,
    [face, ink]: [Colour; 2],
    number: u8,
) -> Rect {
    let widest = bounds(&set(lettering, lettering.height, 88)).width();
    let height = lettering.height * (room.width() / widest).min(1.0);
    let glyphs = set(lettering, height, number);
    let Rect { min, max } = bounds(&glyphs);
    let [across, down] = lettering.place;
    let origin = point(
        (room.min.x - min.x + across * (room.width() - (max.x - min.x))).round(),
        (room.min.y + height + down * (room.height() - height)).round(),
    );
    let placed = Rect {
        min: min + origin,
        max: max + origin,
    };

    let opposite = if luma(ink) > luma(face) { BLACK } else { WHITE };
    let reach = (0.06 * height).round().max(1.0);
    match lettering.relief {
        Relief::Flat => {}
        Relief::Shadow => stamp(
            image,
            &glyphs,
            origin + point(reach, reach),
            mix(face, opposite, 0.6),
        ),
        Relief::Outline => {
            for step in
                (0..9).map(|i| point((i % 3 - 1) as f32 * reach, (i / 3 - 1) as f32 * reach))
            {
                stamp(image, &glyphs, origin + step, opposite);
            }
        }
        Relief::Badge(radius) => {
            let badge = grown(placed, (0.3 * height).min(0.08 * room.width()));
            fill(image, badge, radius * height, 0.85, |_, _| opposite);
        }
    }
    stamp(image, &glyphs, origin, ink);
    placed
}

/// A number's glyphs, along a baseline from the origin.
fn set(lettering: &Lettering, height: f32, number: u8) -> Vec<OutlinedGlyph> {
    let font = lettering.font;
    let eight = font
        .outline(font.glyph_id('8'))
        .expect("a font has every digit");
    let font = font.as_scaled(height * font.height_unscaled() / eight.bounds.height().abs());
    let mut pen = 0.0;
    let outline = |digit| {
        let mut glyph = font.scaled_glyph(digit);
        glyph.position.x = pen;
        pen += font.h_advance(glyph.id) + lettering.tracking * height;
        font.outline_glyph(glyph)
    };
    format!("{number:00$}", lettering.digits)
        .chars()
        .filter_map(outline)
        .collect()
}

fn bounds(glyphs: &[OutlinedGlyph]) -> Rect {
    let union = |a: Rect, b: Rect| Rect {
        min: point(a.min.x.min(b.min.x), a.min.y.min(b.min.y)),
        max: point(a.max.x.max(b.max.x), a.max.y.max(b.max.y)),
    };
    glyphs
        .iter()
        .map(OutlinedGlyph::px_bounds)
        .reduce(union)
        .unwrap_or_default()
}

fn stamp(image: &mut RgbImage, glyphs: &[OutlinedGlyph], origin: Point, colour: Colour) {
    for glyph in glyphs {
        let corner = glyph.px_bounds().min + origin;
        glyph.draw(|x, y, cover| {
            blend(
                image,
                corner.x as u32 + x,
                corner.y as u32 + y,
                colour,
                cover,
            )
        });
    }
}

/// Fills a rounded rectangle. The colour may depend on the place, and on its depth within the edge.
fn fill(
    image: &mut RgbImage,
    shape: Rect,
    radius: f32,
    opacity: f32,
    colour: impl Fn(Point, f32) -> Colour,
) {
    let radius = radius.min(shape.width().min(shape.height()) / 2.0);
    let core = grown(shape, -radius);
    for y in shape.min.y as u32..shape.max.y.ceil() as u32 {
        for x in shape.min.x as u32..shape.max.x.ceil() as u32 {
            let at = point(x as f32 + 0.5, y as f32 + 0.5);
            let across = (core.min.x - at.x).max(at.x - core.max.x);
            let down = (core.min.y - at.y).max(at.y - core.max.y);
            let depth = radius
                - if across > 0.0 && down > 0.0 {
                    across.hypot(down)
                } else {
                    across.max(down)
                };
            blend(
                image,
                x,
                y,
                colour(at, depth),
                opacity * (depth + 0.5).clamp(0.0, 1.0),
            );
        }
    }
}

fn blend(image: &mut RgbImage, x: u32, y: u32, colour: Colour, cover: f32) {
    if let Some(under) = image.get_pixel_mut_checked(x, y) {
        *under = pixel(mix(
            under.0.map(|value| f32::from(value) / 255.0),
            colour,
            cover.min(1.0),
        ));
    }
}

fn pixel(colour: Colour) -> Rgb<u8> {
    Rgb(colour.map(|value| (value * 255.0 + 0.5) as u8))
}

fn grown(shape: Rect, by: f32) -> Rect {
    Rect {
        min: shape.min - point(by, by),
        max: shape.max + point(by, by),
    }
}
