//! `cargo xtask serve`.

use std::net::{IpAddr, Ipv4Addr, TcpListener};

use anyhow::{Context, Result, bail};

#[derive(Debug, PartialEq)]
struct Options {
    lan: bool,
    dev: bool,
    port: u16,
}

impl Options {
    fn parse(flags: &[&str]) -> Result<Self> {
        let mut options = Self { lan: false, dev: false, port: 8080 };
        let mut words = flags.iter().flat_map(|flag| flag.splitn(2, '='));
        while let Some(flag) = words.next() {
            match flag {
                "--lan" => options.lan = true,
                "--dev" => options.dev = true,
                "--port" => {
                    let port =
                        words.next().and_then(|word| word.parse().ok()).filter(|&port| port > 0);
                    options.port = port.context("--port takes a number from 1 to 65535")?;
                }
                _ => bail!("`serve` has no flag `{flag}`; it takes --lan, --dev and --port N"),
            }
        }
        Ok(options)
    }
}

pub fn run(flags: &[&str]) -> Result<()> {
    let options = Options::parse(flags)?;
    let address = if options.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    // Trunk would find this out only after the build.
    TcpListener::bind((address, options.port)).with_context(|| {
        format!("cannot use port {}; choose another with --port N", options.port)
    })?;

    let (address, port) = (address.to_string(), options.port.to_string());
    let mut args = vec!["serve", "--address", &address, "--port", &port, "--dist", "target/serve"];
    if !options.dev {
        args.extend(["--release", "--no-autoreload"]);
    }
    crate::trunk::run(&args, |line| {
        if line.contains("server listening at") {
            announce(&options);
        }
    })
}

fn announce(options: &Options) {
    println!("\nOpen http://localhost:{}/ (Ctrl-C stops the server)", options.port);
    if options.lan {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let addresses = for_phones(interfaces.iter().map(if_addrs::Interface::ip));
        if addresses.is_empty() {
            println!("This computer is on no network that a phone could join.");
        }
        for address in addresses {
            println!("On a phone in the same network: http://{address}:{}/", options.port);
        }
    }
    println!();
}

/// The addresses that another device could reach, the usual home range first.
fn for_phones(addresses: impl Iterator<Item = IpAddr>) -> Vec<Ipv4Addr> {
    let mut reachable: Vec<_> = addresses
        .filter_map(|address| match address {
            IpAddr::V4(address) if !address.is_loopback() => Some(address),
            _ => None,
        })
        .collect();
    reachable.sort_by_key(|address| {
        (address.is_link_local(), !address.octets().starts_with(&[192, 168]))
    });
    reachable
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_port_may_follow_a_space_or_an_equals_sign() {
        let expected = Options { lan: true, dev: false, port: 9000 };
        assert_eq!(Options::parse(&["--lan", "--port", "9000"]).unwrap(), expected);
        assert_eq!(Options::parse(&["--port=9000", "--lan"]).unwrap(), expected);
    }

    #[test]
    fn bad_flags_are_named() {
        let message = |flags| Options::parse(flags).unwrap_err().to_string();
        assert!(message(&["--wan"]).contains("`--wan`"));
        assert!(message(&["--port", "70000"]).contains("1 to 65535"));
        assert!(message(&["--port"]).contains("1 to 65535"));
    }

    #[test]
    fn a_phone_is_offered_the_home_network_first_and_never_loopback() {
        let found =
            ["127.0.0.1", "172.17.0.1", "::1", "192.168.1.20"].map(|ip| ip.parse().unwrap());
        let offered = [Ipv4Addr::new(192, 168, 1, 20), Ipv4Addr::new(172, 17, 0, 1)];
        assert_eq!(for_phones(found.into_iter()), offered);
    }
}
