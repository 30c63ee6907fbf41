//! Lockstep's page. `docs/architecture.md` shows how its parts fit.

mod platform;
mod root;
mod state;
mod tasks;
mod text;
mod view;

fn main() {
    yew::set_custom_panic_hook(Box::new(|_| platform::host::crash()));
    if let Some(element) = platform::document::find("#app") {
        yew::Renderer::<root::Root>::with_root(element).render();
    }
}
