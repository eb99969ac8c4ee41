//! `fifteen man` and `fifteen completions`, both made from the flags themselves.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::output::Output;
use crate::refusal::Stop;

pub(crate) const EXAMPLES: &str = r#"  fifteen solve "1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12"
  fifteen check --file board.txt --goal blank-first
  fifteen solve --image screenshot.png
  fifteen scramble --size 3 --depth 20 | fifteen compare
  fifteen daily | fifteen teach
  fifteen review --file link.txt --method fringe
  fifteen verify --file class.tsv --moves blank
  fifteen scramble --count 100 | fifteen solve --batch --json"#;

pub(crate) const STATUSES: &str = "  0  done
  1  the board cannot be solved, or a solution to verify is wrong
  2  unreadable input or wrong usage
  3  a limit or Ctrl-C ended the search with no answer";

/// Writes one page for every command, where clap_mangen would write a page each.
pub(crate) fn page(command: Command, output: &mut Output) -> Result<(), Stop> {
    let command = command.disable_help_subcommand(true);
    let (man, mut page) = (Man::new(command.clone()).title("FIFTEEN"), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    writeln!(page, ".SH COMMANDS")?;
    for part in command.get_subcommands() {
        let name = format!("fifteen {}", part.get_name());
        let man = Man::new(part.clone().bin_name(&name).disable_help_flag(true));
        writeln!(page, ".SS \"{name}\"")?;
        for section in [
            Man::render_synopsis_section,
            Man::render_description_section,
            Man::render_options_section,
        ] {
            let mut text = Vec::new();
            section(&man, &mut text)?;
            // Each is a paragraph here, not a section with a heading.
            for line in String::from_utf8_lossy(&text).lines() {
                writeln!(
                    page,
                    "{}",
                    if line.starts_with(".SH") { ".PP" } else { line }
                )?;
            }
        }
    }
    verbatim(&mut page, "EXIT STATUS", STATUSES)?;
    verbatim(&mut page, "EXAMPLES", EXAMPLES)?;
    Ok(output.bytes(&page)?)
}

fn verbatim(page: &mut Vec<u8>, heading: &str, text: &str) -> io::Result<()> {
    writeln!(
        page,
        ".SH \"{heading}\"\n.nf\n{}\n.fi",
        text.replace('-', "\\-")
    )
}

pub(crate) fn completions(
    shell: Shell,
    mut command: Command,
    output: &mut Output,
) -> Result<(), Stop> {
    // Into memory first, since the generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "fifteen", &mut script);
    Ok(output.bytes(&script)?)
}
