//! The worker's replies, as the page reads them.

use super::Wire;
use crate::{Block, Diagnosis, LessonPage, Outcome, Plan, Reading, Report, Sentence, Status};

impl Wire {
    fn present(self) -> Option<Self> {
        (!self.0.is_undefined()).then_some(self)
    }

    fn pairs(&self) -> Vec<(u32, u32)> {
        self.items()
            .iter()
            .map(|pair| (pair.field("0").number() as u32, pair.field("1").number() as u32))
            .collect()
    }

    fn sentence(&self) -> Sentence {
        [self.field("0").text(), self.field("1").text()]
    }

    pub fn report(&self) -> Option<Report> {
        let outcome = self.field("outcome").present()?;
        let outcome = if let Some(plan) = outcome.field("Solved").present() {
            Outcome::Solved(Plan {
                presses: plan.field("presses").bytes(),
                lower_bound: plan.field("lower_bound").number() as u32,
                solution_count: plan
                    .field("solution_count")
                    .present()
                    .map(|factors| factors.pairs()),
            })
        } else if let Some(diagnosis) = outcome.field("Impossible").present() {
            Outcome::Impossible(Diagnosis {
                witness: diagnosis.field("witness").bytes(),
                corrections: diagnosis.field("corrections").pairs(),
                common_goals: diagnosis.field("common_goals").bytes(),
            })
        } else {
            Outcome::Incomplete
        };
        let status = self.field("status");
        let percent = status.field("Open").present().map(|percent| percent.number() as u8);
        Some(Report {
            outcome,
            status: if status.0.is_string() { Status::Finished } else { Status::Open(percent) },
        })
    }

    pub fn reading(&self) -> Reading {
        (self.field("0").0.as_string(), self.field("1").present().map(|remark| remark.sentence()))
    }

    pub fn lesson(&self) -> Vec<LessonPage> {
        let block = |block: &Self| match block.field("Words").present() {
            Some(words) => Block::Words(words.sentence()),
            None => Block::Figures(block.field("Figures").text()),
        };
        let page = |page: &Self| LessonPage {
            title: page.field("title").sentence(),
            blocks: page.field("blocks").items().iter().map(block).collect(),
            state: page.field("state").bytes(),
            presses: page.field("presses").bytes(),
            marks_bottom_row: page.field("marks_bottom_row").0.is_truthy(),
        };
        self.items().iter().map(page).collect()
    }

    /// A board's link, its corners and its doubtful tiles, if one was found.
    pub fn photographed(&self) -> Option<(String, Vec<i32>, Vec<i32>)> {
        Some((self.field("0").0.as_string()?, self.field("1").numbers(), self.field("2").numbers()))
    }
}
