//! Measures the figures of docs/performance.md. Name sections as arguments to run only those.

mod bots;
mod check;
mod daily;
mod desktop;
mod editor;
mod falls;
mod frames;
mod idle;
mod memory;
mod menus;
mod releases;
mod reloads;
mod rendering;
mod table;
mod workbench;

const SECTIONS: [(&str, fn()); 14] = [
    ("bots", bots::measure),
    ("balance", bots::measure_beside_window),
    ("expert", bots::measure_expert),
    ("daily", daily::measure),
    ("check", check::measure),
    ("rendering", rendering::measure),
    ("reloads", reloads::measure),
    ("menus", menus::measure),
    ("frames", frames::measure),
    ("falls", falls::measure),
    ("editor", editor::measure),
    ("workbench", workbench::measure),
    ("idle", idle::measure),
    ("memory", memory::measure),
];

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    for (name, measure) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n{name}");
            measure();
        }
    }
}

/// The value that this share of the samples is at or under.
fn percentile(samples: &mut [f64], share: f64) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[((samples.len() - 1) as f64 * share).round() as usize]
}
