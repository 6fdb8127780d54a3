//! Hands a worker's calls to the tools.

use std::time::Duration;

use gridrules::tools::{Page, Studio};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The worker defines it.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: f64, total: f64);

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

struct Worker;

impl Page for Worker {
    fn progress(&self, done: u64, total: u64) {
        report_progress(done as f64, total as f64);
    }

    fn elapsed(&self) -> Duration {
        Duration::from_secs_f64(now() / 1000.0)
    }
}

#[wasm_bindgen]
pub struct Core(Studio);

#[wasm_bindgen]
impl Core {
    pub fn start() -> Self {
        std::panic::set_hook(Box::new(|info| wasm_bindgen::throw_str(&info.to_string())));
        Self(Studio::default())
    }

    #[wasm_bindgen(js_name = setFile)]
    pub fn set_file(&mut self, path: &str, text: Option<String>) {
        self.0.set_file(path, text);
    }

    pub fn answer(&mut self, call: &str) -> String {
        self.0.answer(call, &Worker)
    }
}
