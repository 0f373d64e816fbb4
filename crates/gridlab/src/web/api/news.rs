//! What goes on in the server, which the page asks about again and again.

use gridlab_core::text;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::errors::CommandError;
use crate::web::app::locked;
use crate::web::calls::{Caller, Reply};

#[derive(Deserialize)]
pub struct Since {
    /// How many arrivals the page knows of.
    seen: usize,
}

pub fn news(caller: &Caller, Since { seen }: Since) -> Reply<Value> {
    let (app, catalog) = (&caller.app, caller.app.known_catalog());
    let jobs = Vec::from_iter(app.jobs.running().into_iter().map(|job| {
        let listed = job.problem.as_deref().and_then(|key| catalog.keyed(key));
        let state = locked(&job.state);
        json!({
            "id": job.id,
            "route": job.route,
            "problem": job.problem,
            "title": listed.map(|own| own.title(caller.language).unwrap_or(&own.name)),
            "step": state.step.as_ref().map(|step| caller.say(step)),
            "share": state.share,
        })
    }));
    let arrivals = Vec::from_iter(locked(&app.companion.arrivals).iter().skip(seen).map(|arrival| {
        let remark = arrival.remark.as_ref().map(|remark| caller.say(remark));
        json!({"title": arrival.title, "key": arrival.key, "group": arrival.group, "is_alone": arrival.is_alone, "remark": remark})
    }));
    Ok(json!({"jobs": jobs, "ended": *locked(&app.jobs.ended), "arrivals": arrivals}))
}

#[derive(Deserialize)]
pub struct OfJob {
    job: u64,
}

pub fn job(caller: &Caller, OfJob { job }: OfJob) -> Reply<Value> {
    let job = caller.app.jobs.find(job).ok_or_else(|| {
        CommandError::Invalid(text!(
            "that result is no longer kept; start it again",
            "그 결과는 남아 있지 않습니다. 다시 실행하세요"
        ))
    })?;
    let state = locked(&job.state);
    Ok(state.ending.clone().unwrap_or_else(|| json!({"preview": caller.say(&state.preview)})))
}

pub fn cancel(caller: &Caller, OfJob { job }: OfJob) -> Reply<()> {
    caller.app.jobs.cancel(|own| own.id == job);
    Ok(())
}
