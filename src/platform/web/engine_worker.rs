//! Both ends of the engine's Web Worker. Jobs and answers cross as JSON, and the database as bytes.

use std::cell::Cell;
use std::rc::Rc;

use futures_channel::mpsc::UnboundedSender;
use kingme_engine::{Database, Engine};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Worker};

use crate::platform::{Answer, Job, News, engine};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static BINDINGS_URL: JsValue;

    #[wasm_bindgen(js_namespace = console)]
    fn warn(message: &str);
}

#[wasm_bindgen(module = "/assets/scripts/worker.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = startWorker)]
    fn start_worker(bindings_url: &JsValue, module: &JsValue) -> Result<Worker, JsValue>;
}

/// The engine in a worker, started when first needed.
pub struct EngineLink {
    answers: UnboundedSender<Answer>,
    running: Option<Running>,
}

struct Running {
    worker: Worker,
    /// The job that has not had its last answer yet. A worker that failed stays busy.
    busy: Rc<Cell<Option<u64>>>,
    _listener: Closure<dyn Fn(MessageEvent)>,
}

impl EngineLink {
    pub fn new(answers: UnboundedSender<Answer>) -> Self {
        Self { answers, running: None }
    }

    /// Starts the worker ahead of need, so that the first move does not pay for it.
    pub fn warm_up(&mut self) {
        self.running = self.running.take().or_else(|| self.start().ok());
    }

    /// Delivers an answer that needed no search, in place of any job that is running.
    pub fn answer(&mut self, answer: Answer) {
        self.cancel();
        self.answers.unbounded_send(answer).ok();
    }

    /// Starts a job in place of any that is running.
    #[expect(clippy::needless_pass_by_value, reason = "the native link keeps the job")]
    pub fn ask(&mut self, job: Job) {
        if let Err(thrown) = self.send(&job) {
            let news = News::Failed(super::io_error(thrown).to_string());
            self.answers.unbounded_send(Answer { job: job.id, news }).ok();
        }
    }

    /// A busy worker reads no messages, and shared memory needs headers that static hosts do not
    /// send. So it is ended, and the next job starts another from the compiled module.
    pub fn cancel(&mut self) {
        self.running.take_if(|running| running.busy.get().is_some());
    }

    fn send(&mut self, job: &Job) -> Result<(), JsValue> {
        self.cancel();
        let running = self.running.take().map_or_else(|| self.start(), Ok)?;
        running.busy.set(Some(job.id));
        running.worker.post_message(&serde_json::to_string(job).map_err(JsError::from)?.into())?;
        self.running = Some(running);
        Ok(())
    }

    fn start(&self) -> Result<Running, JsValue> {
        let worker = BINDINGS_URL.with(|url| start_worker(url, &wasm_bindgen::module()))?;
        let busy = Rc::new(Cell::new(None));
        let (answers, current) = (self.answers.clone(), Rc::clone(&busy));
        let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            // An error event has no data, and so reads as a failure.
            let answer = read::<Answer>(&event).unwrap_or_else(|| Answer {
                job: current.get().unwrap_or_default(),
                news: News::Failed("its worker could not run".into()),
            });
            match answer.news {
                News::Done(_) => current.set(None),
                News::Failed(_) => current.set(Some(answer.job)),
                News::Depth(_) => {}
            }
            answers.unbounded_send(answer).ok();
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Ok(Running { worker, busy, _listener: listener })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

/// The worker's side: answers jobs for as long as it lives.
pub fn serve(scope: &DedicatedWorkerGlobalScope) {
    let (mut searcher, outbox) = (Engine::default(), scope.clone());
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let send = |answer: Answer| {
            outbox.post_message(&serde_json::to_string(&answer).unwrap_or_default().into()).ok();
        };
        if let Some(job) = read(&event) {
            engine::run(&mut searcher, &job, &|| false, &send);
        } else if let Ok(file) = event.data().dyn_into::<js_sys::ArrayBuffer>() {
            match Database::read(js_sys::Uint8Array::new(&file).to_vec()) {
                Ok(database) => searcher.set_database(database.into()),
                Err(error) => warn(&error.to_string()),
            }
        }
    });
    scope.set_onmessage(Some(listener.into_js_value().unchecked_ref()));
}

fn read<T: serde::de::DeserializeOwned>(event: &MessageEvent) -> Option<T> {
    serde_json::from_str(&event.data().as_string()?).ok()
}
