//! Plays games on threads of their own, so that one which never comes back is reported and left behind.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

/// As much as a main thread has, since replacement effects nest.
const STACK_BYTES: usize = 8 << 20;

/// What a game leaves where the watchdog can see it.
#[derive(Default)]
pub struct Pulse<N> {
    beats: AtomicU64,
    /// The game that is being played, and its notes.
    current: Mutex<Option<(u64, N)>>,
}

impl<N> Pulse<N> {
    pub fn beat(&self) {
        self.beats.fetch_add(1, Ordering::Relaxed);
    }

    /// Does nothing once the game has been given up.
    pub fn note<T>(&self, write: impl FnOnce(&mut N) -> T) -> Option<T> {
        self.lock().as_mut().map(|(_, notes)| write(notes))
    }

    fn lock(&self) -> MutexGuard<'_, Option<(u64, N)>> {
        self.current.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub enum Ending<R, N> {
    Returned(R),
    Hung { game: u64, notes: N },
}

struct Batch<F> {
    next: AtomicU64,
    end: u64,
    play: F,
}

struct Worker<N> {
    pulse: Arc<Pulse<N>>,
    last_seen: (u64, Instant),
}

/// Plays each game of the range, and hands over the endings as they come. One with no beat for `patience` has hung.
pub fn supervise<R, N, F>(
    games: std::ops::Range<u64>,
    threads: usize,
    patience: Duration,
    play: F,
    mut finish: impl FnMut(Ending<R, N>),
) where
    R: Send + 'static,
    N: Default + Send + 'static,
    F: Fn(u64, &Pulse<N>) -> R + Send + Sync + 'static,
{
    let mut left = games.end.saturating_sub(games.start);
    let batch = Arc::new(Batch { next: games.start.into(), end: games.end, play });
    let (sender, results) = mpsc::channel();
    let mut workers: Vec<_> = (0..threads).filter_map(|_| Worker::spawn(&batch, &sender)).collect();
    while left > 0 && !workers.is_empty() {
        match results.recv_timeout(patience / 4) {
            Ok(result) => {
                left -= 1;
                finish(Ending::Returned(result));
            }
            Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => {}
        }
        let hung: Vec<_> = workers.extract_if(.., |worker| worker.is_stuck(patience)).collect();
        for (game, notes) in hung.iter().filter_map(|worker| worker.pulse.lock().take()) {
            left -= 1;
            finish(Ending::Hung { game, notes });
            workers.extend(Worker::spawn(&batch, &sender));
        }
    }
}

impl<N: Default + Send + 'static> Worker<N> {
    fn spawn<R, F>(batch: &Arc<Batch<F>>, results: &Sender<R>) -> Option<Self>
    where
        R: Send + 'static,
        F: Fn(u64, &Pulse<N>) -> R + Send + Sync + 'static,
    {
        let worker = Self { pulse: Arc::default(), last_seen: (0, Instant::now()) };
        let (batch, results, pulse) = (batch.clone(), results.clone(), worker.pulse.clone());
        let work = move || {
            while let Some(game) = Some(batch.next.fetch_add(1, Ordering::Relaxed)).filter(|&game| game < batch.end) {
                pulse.beat();
                *pulse.lock() = Some((game, N::default()));
                let result = (batch.play)(game, &pulse);
                let was_given_up = pulse.lock().take().is_none();
                if was_given_up || results.send(result).is_err() {
                    break;
                }
            }
        };
        thread::Builder::new().stack_size(STACK_BYTES).spawn(work).ok().map(|_| worker)
    }

    fn is_stuck(&mut self, patience: Duration) -> bool {
        let beats = self.pulse.beats.load(Ordering::Relaxed);
        if beats != self.last_seen.0 {
            self.last_seen = (beats, Instant::now());
        }
        self.last_seen.1.elapsed() > patience && self.pulse.lock().is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_that_never_returns_is_reported_with_its_notes_and_the_rest_are_played() {
        let play = |game, pulse: &Pulse<&str>| {
            pulse.note(|notes| *notes = "last words");
            if game == 1 {
                loop {
                    thread::park();
                }
            }
            game
        };
        let mut endings = Vec::new();
        supervise(0..4, 1, Duration::from_millis(500), play, |ending| match ending {
            Ending::Returned(game) => endings.push((game, "returned")),
            Ending::Hung { game, notes } => endings.push((game, notes)),
        });
        assert_eq!(endings, [(0, "returned"), (1, "last words"), (2, "returned"), (3, "returned")]);
    }
}
