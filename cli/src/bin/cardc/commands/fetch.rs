use std::{
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use cardc_corpus::Reader;
use cardc_review::{counted, escape};
use clap::Args;
use serde::Deserialize;
use ureq::{Agent, Body};

use crate::{
    failure::{Failure, Finding},
    output::{self, Out},
};

/// Download Scryfall's Oracle cards, so that `oracle` works as a SET
#[derive(Args)]
#[command(after_help = "\
Example:
  cardc fetch && cardc compile oracle

The file goes to the user's cache folder, or to $CARDC_CACHE_DIR.")]
pub struct Fetch {
    /// Download even if the copy is less than a day old
    #[arg(long)]
    force: bool,

    /// The root of Scryfall's API, or of a mirror of it
    #[arg(long, value_name = "URL", env = "CARDC_SCRYFALL_URL", default_value = "https://api.scryfall.com")]
    api_url: String,
}

/// Scryfall renews the file daily, and asks that it be cached for as long.
const FRESH: Duration = Duration::from_secs(24 * 60 * 60);
/// Forty times the size of the file.
const MOST_BYTES: u64 = 1 << 30;

#[derive(Deserialize)]
struct BulkData {
    jsonl_download_uri: String,
    compressed_size: Option<u64>,
    #[serde(default)]
    updated_at: String,
}

pub fn cached_file() -> Result<PathBuf, Failure> {
    let chosen = std::env::var_os("CARDC_CACHE_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let folder = chosen.or_else(|| Some(dirs::cache_dir()?.join("cardc")));
    let folder = folder.ok_or_else(|| Failure::with_help("this user has no cache folder", "set CARDC_CACHE_DIR"))?;
    Ok(folder.join("oracle.jsonl.gz"))
}

impl Fetch {
    pub fn run(self, out: &mut Out) -> Result<Finding, Failure> {
        let path = cached_file()?;
        let age = path.metadata().and_then(|file| file.modified()).ok().and_then(|modified| modified.elapsed().ok());
        if !self.force && age.is_some_and(|age| age < FRESH) {
            writeln!(out, "{} is less than a day old; `--force` downloads it again.", path.display())?;
            return Ok(Finding::Nothing);
        }
        let agent = self.agent();
        let url = format!("{}/bulk-data/oracle_cards", self.api_url.trim_end_matches('/'));
        let answer = get(&agent, &url, "application/json")?
            .read_to_vec()
            .map_err(|error| Failure::new(format!("{url}: {error}")))?;
        let bulk: BulkData = serde_json::from_slice(&answer)
            .map_err(|error| Failure::new(format!("{url}: not a description of a bulk file: {error}")))?;
        let cards = download(&agent, &bulk, &path)?;
        let date = escape::line(bulk.updated_at.split('T').next().unwrap_or_default(), 30);
        writeln!(
            out,
            "Saved {} of {date} to {}. `oracle` now works as a SET.",
            counted(cards, "card"),
            path.display()
        )?;
        Ok(Finding::Nothing)
    }

    fn agent(&self) -> Agent {
        let seconds = |seconds| Some(Duration::from_secs(seconds));
        Agent::config_builder()
            .user_agent(concat!("cardc/", env!("CARGO_PKG_VERSION")))
            // No redirect and no answer may lead from HTTPS to plain HTTP.
            .https_only(!self.api_url.starts_with("http://"))
            .http_status_as_error(false)
            .timeout_connect(seconds(30))
            .timeout_recv_response(seconds(30))
            .timeout_global(seconds(30 * 60))
            .build()
            .into()
    }
}

fn get(agent: &Agent, url: &str, accept: &str) -> Result<Body, Failure> {
    let response =
        agent.get(url).header("Accept", accept).call().map_err(|error| Failure::new(format!("{url}: {error}")))?;
    let (status, mut body) = (response.status(), response.into_body());
    if status.is_success() {
        return Ok(body);
    }
    let error: serde_json::Value = serde_json::from_slice(&body.read_to_vec().unwrap_or_default()).unwrap_or_default();
    let help = match status.as_u16() {
        // Trying again at once risks a ban, so nothing here retries.
        429 => Some("Scryfall is limiting this address; wait at least 30 seconds before you try again"),
        _ => error["details"].as_str(),
    };
    Err(Failure::Plain { message: format!("{url}: the server answered {status}"), help: help.map(str::to_owned) })
}

/// Replaces the file at `path` once the new one has been read to its end, and returns the number of its cards.
fn download(agent: &Agent, bulk: &BulkData, path: &Path) -> Result<usize, Failure> {
    let url = &bulk.jsonl_download_uri;
    let failed = |error: &dyn std::fmt::Display| {
        Failure::with_help(format!("the download failed: {error}"), "any earlier copy is kept")
    };
    path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(|error| Failure::at(path, error))?;
    let mut file = output::beside(path)?;
    let body = get(agent, url, "*/*")?;
    let progress =
        output::progress("downloading", body.content_length().or(bulk.compressed_size), "{bytes}/{total_bytes}");
    let mut body = progress.wrap_read(body.into_with_config().limit(MOST_BYTES).reader());
    std::io::copy(&mut body, &mut file).and_then(|_| file.as_file().sync_all()).map_err(|error| failed(&error))?;

    let mut reader = Reader::default();
    reader.stream(url, file.reopen()?).map_err(|problem| failed(&problem))?;
    let cards = reader.finish().len();
    if cards == 0 {
        return Err(failed(&"it holds no cards"));
    }
    file.persist(path).map_err(|error| Failure::at(path, error))?;
    Ok(cards)
}
