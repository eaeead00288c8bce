//! The manual page. There is one for the whole program, with the subcommands described in it.

use std::io::{self, Write};

use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

pub fn write(command: clap::Command, out: &mut dyn Write) -> io::Result<()> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let page = Man::new(command.clone()).section("6");
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    let mut rest = Roff::new();
    describe_subcommands(&mut command, "", rest.control("SH", ["COMMANDS"]));
    rest.control("SH", ["ENVIRONMENT"]).control("TP", []);
    rest.text([bold("LANGUAGE, LC_ALL, LC_MESSAGES, LANG")]);
    rest.text([roman("The language of the window and the help, unless one has been chosen.")]);
    rest.to_writer(out)?;
    page.render_version_section(out)
}

/// Adds the `--help` of each. `prefix` is the words before their names.
fn describe_subcommands(command: &mut clap::Command, prefix: &str, page: &mut Roff) {
    for subcommand in command.get_subcommands_mut().filter(|it| !it.is_hide_set()) {
        let name = format!("{prefix}{}", subcommand.get_name());
        page.control("SS", [name.as_str()]).control("nf", []);
        page.text([roman(subcommand.render_long_help().to_string())]).control("fi", []);
        describe_subcommands(subcommand, &format!("{name} "), page);
    }
}
