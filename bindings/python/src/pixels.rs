//! Turns the engine's SVG into pixels.

use std::sync::{Arc, LazyLock};

use gridrules::{Error, Result};
use numpy::ndarray::Array3;
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{self, fontdb};

/// Pixels along the longer side. A larger board is drawn smaller.
const LARGEST: f32 = 2_048.0;

/// A font of the package's own, so that a frame is the same on every machine.
static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    fonts.load_font_data(dejavu::sans::bold().to_vec());
    fonts.set_sans_serif_family("DejaVu Sans");
    Arc::new(fonts)
});

/// Red, green and blue, by row and column.
pub fn pixels(svg: &str) -> Result<Array3<u8>> {
    let failed = |why: String| Error::new(format!("cannot draw the board: {why}"));
    let options = usvg::Options {
        fontdb: Arc::clone(&FONTS),
        ..usvg::Options::default()
    };
    let tree = usvg::Tree::from_str(svg, &options).map_err(|why| failed(why.to_string()))?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = (LARGEST / width.max(height)).min(1.0);
    // Video encoders want even sides.
    let side = |length: f32| ((length * scale).round() as u32).next_multiple_of(2);
    let canvas = Pixmap::new(side(width), side(height));
    let mut canvas = canvas.ok_or_else(|| failed("it has no size".to_owned()))?;
    canvas.fill(Color::WHITE);
    resvg::render(
        &tree,
        Transform::from_scale(scale, scale),
        &mut canvas.as_mut(),
    );

    let shape = (canvas.height() as usize, canvas.width() as usize, 3);
    let mut colours = Vec::with_capacity(shape.0 * shape.1 * shape.2);
    for with_alpha in canvas.data().chunks_exact(4) {
        colours.extend_from_slice(&with_alpha[..3]);
    }
    Array3::from_shape_vec(shape, colours).map_err(|why| failed(why.to_string()))
}
