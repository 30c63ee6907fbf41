//! The solver against independent methods and published answers.

mod oracle;
mod properties;
