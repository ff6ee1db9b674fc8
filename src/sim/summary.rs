use serde::Serialize;

use super::{Outcome, Scenario};

/// The figures of one scenario. Its fields are the output of `sim --json`.
#[derive(Serialize)]
pub struct Summary {
    pub mode: String,
    pub level: Option<u32>,
    pub title: Option<String>,
    pub bot: String,
    pub games: usize,
    pub win_rate: f64,
    pub win_rate_interval: [f64; 2],
    pub mean_score: f64,
    /// The least, the three quartiles and the most.
    pub scores: [f64; 5],
    pub winning_scores: Option<[f64; 5]>,
    pub moves: u64,
    /// In the games that were won.
    pub mean_moves_left: Option<f64>,
    pub cascades_per_move: f64,
    pub reshuffles_per_game: f64,
    #[serde(skip)]
    pub outcomes: Vec<Outcome>,
}

/// Wilson's 95% interval, which unlike the usual one holds near 0% and 100%.
pub(super) fn interval(rate: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let pull = Z * Z / games;
    let spread = Z * ((rate * (1.0 - rate) + pull / 4.0) / games).sqrt();
    [-spread, spread].map(|side| ((rate + pull / 2.0 + side) / (1.0 + pull)).clamp(0.0, 1.0))
}

fn quartiles<'a>(games: impl Iterator<Item = &'a Outcome>) -> Option<[f64; 5]> {
    let mut scores: Vec<_> = games.map(|game| game.score).collect();
    scores.sort_by(f64::total_cmp);
    let last = scores.len().checked_sub(1)?;
    Some([0, 1, 2, 3, 4].map(|quarter| scores[last * quarter / 4]))
}

impl Summary {
    /// There must be at least one outcome.
    pub fn of(
        scenario: &Scenario,
        title: Option<String>,
        bot: &str,
        outcomes: Vec<Outcome>,
    ) -> Self {
        let games = outcomes.len() as f64;
        let total = |count: fn(&Outcome) -> u64| outcomes.iter().map(count).sum::<u64>();
        let (wins, moves) = (total(|game| game.won.into()) as f64, total(|game| game.moves));
        Self {
            mode: scenario.mode.clone(),
            level: scenario.level,
            title,
            bot: bot.to_owned(),
            games: outcomes.len(),
            win_rate: wins / games,
            win_rate_interval: interval(wins / games, games),
            mean_score: outcomes.iter().map(|game| game.score).sum::<f64>() / games,
            scores: quartiles(outcomes.iter()).unwrap_or_default(),
            winning_scores: quartiles(outcomes.iter().filter(|game| game.won)),
            moves,
            mean_moves_left: (wins > 0.0)
                .then(|| total(|game| game.moves_left * u64::from(game.won)) as f64 / wins),
            cascades_per_move: total(|game| game.cascades) as f64 / moves.max(1) as f64,
            reshuffles_per_game: total(|game| game.reshuffles) as f64 / games,
            outcomes,
        }
    }

    /// Whether its games are judged by their wins, and not by their scores.
    pub fn has_a_win_rate(&self) -> bool {
        self.level.is_some() || self.outcomes.iter().any(Outcome::has_a_win_rate)
    }
}

#[cfg(test)]
mod tests {
    use super::interval;

    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |rate, games| interval(rate, games).map(|end| (end * 1e4).round() / 1e4);
        assert_eq!(rounded(0.5, 100.0), [0.4038, 0.5962]);
        assert_eq!(rounded(0.0, 10.0), [0.0, 0.2775]);
        assert_eq!(rounded(1.0, 10.0), [0.7225, 1.0]);
    }
}
