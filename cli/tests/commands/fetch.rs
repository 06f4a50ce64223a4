//! `fetch`, against a server on loopback that answers as Scryfall's documents say it does.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    thread,
};

use crate::{Desk, Run};

fn answer(status: &str, body: &[u8]) -> Vec<u8> {
    [format!("HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n", body.len()).as_bytes(), body]
        .concat()
}

fn bulk_file(name: &str) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    writeln!(encoder, r#"{{"name": "{name}", "type_line": "Land"}}"#).unwrap();
    encoder.finish().unwrap()
}

fn description(url: &str) -> Vec<u8> {
    answer(
        "200 OK",
        format!(r#"{{"updated_at": "2026-08-01T09:00:00Z", "jsonl_download_uri": "{url}/file"}}"#).as_bytes(),
    )
}

/// Runs `fetch --force` against a server that gives these answers in turn. Returns the heads of the requests too.
fn fetch(desk: &Desk, answers: impl FnOnce(&str) -> Vec<Vec<u8>>) -> (Run, Vec<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let (answers, (sender, requests)) = (answers(&url), std::sync::mpsc::channel());
    thread::spawn(move || {
        for (answer, stream) in answers.into_iter().zip(listener.incoming()) {
            let mut stream = stream.unwrap();
            let head = BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
            sender.send(head.collect::<Vec<_>>().join("\n").to_lowercase()).unwrap();
            stream.write_all(&answer).unwrap();
        }
    });
    (desk.run(&format!("fetch --force --api-url {url}")), requests.try_iter().collect())
}

#[test]
fn a_download_follows_redirects_and_makes_oracle_a_set() {
    let desk = Desk::with(&[]);
    let moved = answer("302 Found\r\nLocation: /moved", b"");
    let (run, requests) =
        fetch(&desk, |url| vec![description(url), moved, answer("200 OK", &bulk_file("Quiet Field"))]);
    assert!(run.exits(0).out.contains("1 card of 2026-08-01"));
    assert!(requests[0].starts_with("get /bulk-data/oracle_cards ") && requests[2].starts_with("get /moved "));
    assert!(
        requests.iter().all(|head| head.contains("\nuser-agent: cardc/") && head.contains("\naccept: ")),
        "{requests:?}"
    );
    assert_eq!(desk.run("compile oracle --format jsonl").exits(0).lines()[0]["name"], "Quiet Field");
    assert!(desk.run("fetch --api-url unused").exits(0).out.contains("less than a day old"));
}

#[test]
fn a_failed_download_leaves_the_earlier_copy_whole() {
    let desk = Desk::with(&[]);
    fetch(&desk, |url| vec![description(url), answer("200 OK", &bulk_file("First"))]).0.exits(0);
    let (file, whole) = (bulk_file("Second"), answer("200 OK", &bulk_file("Second")));
    for failure in [
        whole[..whole.len() - 10].to_vec(),
        answer("200 OK", &file[..file.len() - 4]),
        answer("200 OK", b"<html>Sign in to this network</html>"),
        answer("503 Service Unavailable", b""),
    ] {
        fetch(&desk, |url| vec![description(url), failure]).0.exits(2);
        assert_eq!(desk.run("compile oracle --format jsonl").lines()[0]["name"], "First");
        assert_eq!(std::fs::read_dir(desk.path("cache")).unwrap().count(), 1);
    }
}

#[test]
fn a_rate_limit_is_explained_and_not_pressed() {
    let (run, requests) = fetch(&Desk::with(&[]), |_| vec![answer("429 Too Many Requests", b"{}"); 2]);
    assert!(run.exits(2).err.contains("30 seconds"));
    assert_eq!(requests.len(), 1);
}
