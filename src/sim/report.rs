//! The results of `sim`, for reading.

use std::io::{Result, Write};

use super::Summary;

const BAR_WIDTH: f64 = 30.0;
const HISTOGRAM_ROWS: usize = 10;

pub(super) fn bar(share: f64) -> String {
    "█".repeat((share * BAR_WIDTH).round() as usize)
}

pub(super) fn percent(rate: f64, interval: [f64; 2]) -> String {
    let [low, high] = interval.map(|end| end * 100.0);
    format!("{:.0}% ({low:.0}-{high:.0}%)", rate * 100.0)
}

fn win_rate(summary: &Summary) -> String {
    percent(summary.win_rate, summary.win_rate_interval)
}

fn moves_left(summary: &Summary) -> String {
    summary.mean_moves_left.map_or("-".to_owned(), |left| format!("{left:.1}"))
}

/// One scenario in detail, or a difficulty curve of several.
pub fn write_report(out: &mut impl Write, summaries: &[&Summary]) -> Result<()> {
    match summaries {
        [summary] => write_details(out, summary).and_then(|()| write_histogram(out, summary)),
        _ => write_curve(out, summaries),
    }
}

/// A row for each level, and a column for each bot.
pub fn write_bots(out: &mut impl Write, levels: &[Vec<Summary>]) -> Result<()> {
    let has_winner = levels.iter().flatten().any(Summary::has_a_win_rate);
    write!(out, "{:<24}", if has_winner { "Win rate (95%)" } else { "Mean score" })?;
    levels[0].iter().try_for_each(|summary| write!(out, " {:>16}", summary.bot))?;
    writeln!(out, "{:>9}", "Skill")?;
    for bots in levels {
        let Summary { level, title, mode, .. } = &bots[0];
        let number = level.map(|level| level.to_string()).unwrap_or_default();
        write!(out, "{number:>3} {:<20.20}", title.as_ref().unwrap_or(mode))?;
        let mut figures = Vec::new();
        for summary in bots {
            let (figure, text) = match has_winner {
                true => (summary.win_rate * 100.0, win_rate(summary)),
                false => (summary.mean_score, format!("{:.0}", summary.mean_score)),
            };
            figures.push(figure.round());
            write!(out, " {text:>16}")?;
        }
        figures.sort_by(f64::total_cmp);
        writeln!(out, "{:>9.0}", figures[figures.len() - 1] - figures[0])?;
    }
    writeln!(
        out,
        "\nSkill is the best bot's lead over the worst. Where it is small, luck or the limit decides."
    )
}

fn write_details(out: &mut impl Write, summary: &Summary) -> Result<()> {
    match (summary.level, &summary.title) {
        (Some(level), Some(title)) => write!(out, "Level {level}, {title}")?,
        _ => write!(out, "Mode {}", summary.mode)?,
    }
    writeln!(out, ": {} games, {} moves", summary.games, summary.moves)?;
    if summary.has_a_win_rate() {
        writeln!(out, "  win rate    {}, with its 95% interval", win_rate(summary))?;
    }
    if summary.level.is_some() || summary.mean_moves_left.is_some_and(|left| left > 0.0) {
        writeln!(out, "  moves left  {} in a win", moves_left(summary))?;
    }
    let [least, _, median, _, most] = summary.scores;
    writeln!(
        out,
        "  score       mean {:.0}, median {median:.0}, from {least:.0} to {most:.0}",
        summary.mean_score
    )?;
    writeln!(out, "  cascades    {:.2} a move", summary.cascades_per_move)?;
    writeln!(out, "  reshuffles  {:.2} a game", summary.reshuffles_per_game)
}

fn write_histogram(out: &mut impl Write, summary: &Summary) -> Result<()> {
    let [least, .., most] = summary.scores;
    let rows = if most > least { HISTOGRAM_ROWS } else { 1 };
    let step = (most - least) / rows as f64;
    let mut counts = vec![0_u32; rows];
    for game in &summary.outcomes {
        counts[(((game.score - least) / step) as usize).min(rows - 1)] += 1;
    }
    let tallest = f64::from(counts.iter().copied().max().unwrap_or(1));
    writeln!(out, "\n  Scores from")?;
    for (row, count) in counts.into_iter().enumerate() {
        writeln!(
            out,
            "  {:>11.0}  {} {count}",
            least + step * row as f64,
            bar(f64::from(count) / tallest)
        )?;
    }
    Ok(())
}

fn write_curve(out: &mut impl Write, summaries: &[&Summary]) -> Result<()> {
    writeln!(
        out,
        "{:<24}{:>16}{:>8}{:>6}{:>10}{:>10}  Wins",
        "Level", "Win rate (95%)", "Score", "Left", "Cascades", "Shuffles"
    )?;
    for summary in summaries {
        writeln!(
            out,
            "{:>3} {:<20.20}{:>16}{:>8.0}{:>6}{:>10.2}{:>10.2}  {}",
            summary.level.unwrap_or_default(),
            summary.title.as_deref().unwrap_or_default(),
            win_rate(summary),
            summary.mean_score,
            moves_left(summary),
            summary.cascades_per_move,
            summary.reshuffles_per_game,
            bar(summary.win_rate)
        )?;
    }
    Ok(())
}
