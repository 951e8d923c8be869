use std::sync::mpsc;
use std::{io, thread};

use futures_channel::mpsc::UnboundedSender;
use kingme_profile::FileArchive;
use kingme_worker::{Errand, Librarian, Reply};

type Order = (Errand, UnboundedSender<Reply>);

/// The library on a thread of its own, started when first needed.
#[derive(Default)]
pub struct LibraryLink {
    orders: Option<mpsc::Sender<Order>>,
}

impl LibraryLink {
    /// Adds an errand to the queue.
    pub fn send(&mut self, errand: Errand, replies: UnboundedSender<Reply>) -> io::Result<()> {
        let orders = self.orders.take().map_or_else(spawn, Ok)?;
        orders.send((errand, replies)).map_err(|_| io::Error::other("its thread has ended"))?;
        self.orders = Some(orders);
        Ok(())
    }
}

fn spawn() -> io::Result<mpsc::Sender<Order>> {
    let (sender, orders) = mpsc::channel::<Order>();
    let folder = super::system::data_folder()?.join("library");
    thread::Builder::new().name("library".into()).spawn(move || {
        let mut librarian =
            Librarian::new(FileArchive::new(folder), kingme_records::decode_by_tables);
        for (errand, replies) in orders {
            pollster::block_on(
                librarian.serve(errand, &|reply| drop(replies.unbounded_send(reply))),
            );
        }
    })?;
    Ok(sender)
}
