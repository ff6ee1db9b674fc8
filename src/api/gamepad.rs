//! A gamepad's buttons: the names that scripts use, and what is printed on them.

/// Whose letters or signs the buttons have.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Brand {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

/// Each name, with a label for each [`Brand`]. The four on the right are named by their places.
pub const BUTTONS: [(&str, [&str; 3]); 16] = [
    ("up", ["↑"; 3]),
    ("down", ["↓"; 3]),
    ("left", ["←"; 3]),
    ("right", ["→"; 3]),
    ("south", ["A", "✕", "B"]),
    ("east", ["B", "○", "A"]),
    ("west", ["X", "□", "Y"]),
    ("north", ["Y", "△", "X"]),
    ("leftshoulder", ["LB", "L1", "L"]),
    ("rightshoulder", ["RB", "R1", "R"]),
    ("lefttrigger", ["LT", "L2", "ZL"]),
    ("righttrigger", ["RT", "R2", "ZR"]),
    ("leftstick", ["LS", "L3", "LS"]),
    ("rightstick", ["RS", "R3", "RS"]),
    ("select", ["View", "Share", "−"]),
    ("start", ["Menu", "Options", "+"]),
];

impl Brand {
    pub fn label(self, button: &str) -> &'static str {
        let found = BUTTONS.iter().find(|(name, _)| *name == button);
        found.map_or("", |(_, labels)| labels[self as usize])
    }
}
