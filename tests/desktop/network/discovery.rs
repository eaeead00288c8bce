//! Finding a game by mDNS. The two copies run in network namespaces that are made here and joined
//! only to each other, so nothing reaches this computer's own interfaces.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::{CODE, expect_asleep};
use crate::desktop::{Desktop, Process, until};
use crate::{PROGRAM, sight};

/// A network namespace, which lasts as long as the process that holds it.
struct Computer(Process);

impl Computer {
    /// `unshare` is a command that ends in that program, and any flags of it.
    fn hold(unshare: &mut Command) -> Computer {
        let holder = unshare.args(["--net", "sh", "-c", "echo && exec cat"]);
        let mut holder =
            Process(holder.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        BufReader::new(holder.0.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        let network = |process: &str| fs::read_link(format!("/proc/{process}/ns/net"));
        let made = network(&holder.0.id().to_string()).expect("network namespaces can be made");
        assert_ne!(made, network("self").unwrap());
        Computer(holder)
    }

    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new("nsenter");
        command.args(["--target", &self.0.0.id().to_string()]);
        command.args(["--user", "--net", "--preserve-credentials"]).arg(program);
        command
    }

    fn ip(&self, words: &str) -> String {
        let output = self.command("ip").args(words.split(' ')).output().unwrap();
        assert!(output.status.success(), "ip {words}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// The program as any test runs it, but in this namespace, and so with discovery left on.
    fn play(&self, desktop: &Desktop, flags: &[&str]) -> Process {
        let usual = desktop.command(flags);
        let mut command = self.command(usual.get_program());
        command.args(usual.get_args()).args(["--scale", "1", "--mute"]);
        for (name, value) in usual.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        desktop.open(command.env_remove("OTHELLO_NO_DISCOVERY"))
    }

    /// Whether anything here has the port of mDNS open.
    fn uses_mdns(&self) -> bool {
        let sockets = fs::read_to_string(format!("/proc/{}/net/udp", self.0.0.id())).unwrap();
        sockets.contains(&format!(":{:04X} ", 5353))
    }
}

/// The first has a stopped `docker0`, which is listed before its real interface.
fn two_computers() -> [Computer; 2] {
    let first = Computer::hold(Command::new("unshare").arg("--map-root-user"));
    let second = Computer::hold(&mut first.command("unshare"));
    first.ip("link add name docker0 type veth");
    first.ip("address add 172.17.0.1/16 dev docker0");
    first.ip("link set dev docker0 up");
    first.ip(&format!("link add name lan0 type veth peer name lan0 netns {}", second.0.0.id()));
    for (computer, address) in [(&first, "192.168.94.1/24"), (&second, "192.168.94.2/24")] {
        computer.ip(&format!("address add {address} dev lan0"));
        computer.ip("link set dev lan0 up");
        computer.ip("link set dev lo up");
    }
    for computer in [&first, &second] {
        until("the link", || computer.ip("link show dev lan0").contains("state UP").then_some(()));
    }
    [first, second]
}

fn shows(desktop: &Desktop, text: &str) -> bool {
    sight::reads(&desktop.picture(desktop.window()), text)
}

#[test]
#[ignore = "needs network namespaces; `make test` runs it where they can be made"]
fn a_guest_finds_the_game_on_the_local_network_and_types_only_the_code() {
    const LISTED: &str = "at 192.168.94.1:1994";
    let [hosts, guests] = two_computers();
    let [host, guest] = [Desktop::start(PROGRAM), Desktop::start(PROGRAM)];
    let _guest = guests.play(&guest, &[]);
    let hosting = hosts.play(&host, &["--host", "0.0.0.0:1994", "--code", CODE]);
    host.expect("192.168.94.1:1994");
    host.expect("Join lists this as game");
    assert!(!shows(&host, "172.17.0.1") && !guests.uses_mdns());
    expect_asleep(&hosting, 0);

    guest.menu("Join...", "");
    guest.expect(LISTED);
    assert!(hosts.uses_mdns() && guests.uses_mdns());
    guest.xdotool("key k 7 m 3 p x Return");
    [&host, &guest].iter().for_each(|desktop| desktop.expect("You are connected"));
    until("mDNS to end", || (!hosts.uses_mdns() && !guests.uses_mdns()).then_some(()));
    host.type_square("f5");
    until("the move", || (guest.transcript() == "f5").then_some(()));

    // With the seat free the game is announced again, until the host stops waiting.
    guest.menu("Disconnect", "y");
    host.expect("The other player has left.");
    guest.menu("Join...", "");
    guest.expect(LISTED);
    host.xdotool("key Escape");
    guest.expect("Looking for games.");
    assert!(!shows(&guest, LISTED));
}
