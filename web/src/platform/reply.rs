//! Reads the worker's replies, which it writes with `serde-wasm-bindgen`.
//! Reading them with serde too would add a twentieth to the first download,
//! most of it to print floats in error messages.

use js_sys::{Array, Uint8Array};
use lockstep_jobs::{
    Block, Diagnosis, LessonPage, Outcome, Plan, Reading, Report, Sentence, Status,
};
use wasm_bindgen::JsValue;

use super::property;

/// Missing parts read as empty; the worker is of the same build as the page.
pub struct Reply(pub(super) JsValue);

impl Reply {
    fn get(&self, name: &str) -> Self {
        Self(property(&self.0, name))
    }

    fn present(self) -> Option<Self> {
        (!self.0.is_undefined()).then_some(self)
    }

    fn number(&self) -> i32 {
        self.0.as_f64().unwrap_or_default() as i32
    }

    fn bytes(&self) -> Vec<u8> {
        Uint8Array::new(&self.0).to_vec()
    }

    fn items(&self) -> Vec<Self> {
        Array::from(&self.0).iter().map(Self).collect()
    }

    fn numbers(&self) -> Vec<i32> {
        self.items().iter().map(Self::number).collect()
    }

    fn pairs(&self) -> Vec<(u32, u32)> {
        self.items()
            .iter()
            .map(|pair| (pair.get("0").number() as u32, pair.get("1").number() as u32))
            .collect()
    }

    fn sentence(&self) -> Sentence {
        [self.get("0").text(), self.get("1").text()]
    }

    pub fn text(&self) -> String {
        self.0.as_string().unwrap_or_default()
    }

    pub fn report(&self) -> Option<Report> {
        let outcome = self.get("outcome").present()?;
        let outcome = if let Some(plan) = outcome.get("Solved").present() {
            Outcome::Solved(Plan {
                presses: plan.get("presses").bytes(),
                lower_bound: plan.get("lower_bound").number() as u32,
                solution_count: plan.get("solution_count").present().map(|factors| factors.pairs()),
            })
        } else if let Some(diagnosis) = outcome.get("Impossible").present() {
            Outcome::Impossible(Diagnosis {
                witness: diagnosis.get("witness").bytes(),
                corrections: diagnosis.get("corrections").pairs(),
                common_goals: diagnosis.get("common_goals").bytes(),
            })
        } else {
            Outcome::Incomplete
        };
        let status = self.get("status");
        let percent = status.get("Open").present().map(|percent| percent.number() as u8);
        Some(Report {
            outcome,
            status: if status.0.is_string() { Status::Finished } else { Status::Open(percent) },
        })
    }

    pub fn reading(&self) -> Reading {
        (self.get("0").0.as_string(), self.get("1").present().map(|remark| remark.sentence()))
    }

    pub fn lesson(&self) -> Vec<LessonPage> {
        let block = |block: &Self| match block.get("Words").present() {
            Some(words) => Block::Words(words.sentence()),
            None => Block::Figures(block.get("Figures").text()),
        };
        let page = |page: &Self| LessonPage {
            title: page.get("title").sentence(),
            blocks: page.get("blocks").items().iter().map(block).collect(),
            state: page.get("state").bytes(),
            presses: page.get("presses").bytes(),
            marks_bottom_row: page.get("marks_bottom_row").0.is_truthy(),
        };
        self.items().iter().map(page).collect()
    }

    /// A board's link, its corners and its doubtful tiles, if one was found.
    pub fn photo(&self) -> Option<(String, Vec<i32>, Vec<i32>)> {
        Some((self.get("0").0.as_string()?, self.get("1").numbers(), self.get("2").numbers()))
    }
}
