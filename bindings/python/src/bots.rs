//! Bots as Python gives them.

use gridrules::embed::Contestant;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::calls::{call_back, raise};

/// A name as `--bot` takes it, or a function from a request to a program.
pub fn contestant(bot: &Bound<'_, PyAny>) -> PyResult<Contestant> {
    if let Ok(name) = bot.cast::<PyString>() {
        return Contestant::named(&name.to_cow()?).map_err(raise);
    }
    let name = match bot.getattr_opt("__name__")? {
        Some(name) => name.to_string(),
        None => bot.get_type().name()?.to_string(),
    };
    if !bot.is_callable() {
        let message = format!("a bot is a name or a function, not {name}");
        return Err(pyo3::exceptions::PyTypeError::new_err(message));
    }
    let ask = bot.py().import("gridrules._bots")?.getattr("ask")?.unbind();
    let function = bot.clone().unbind();
    Ok(Contestant::function(&name, move |request| {
        call_back(|py| ask.call1(py, (&function, request))?.extract(py))
    }))
}

pub fn contestants(bots: &[Bound<'_, PyAny>]) -> PyResult<Vec<Contestant>> {
    bots.iter().map(contestant).collect()
}
