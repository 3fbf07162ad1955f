//! The tables of `run_results.json` and `sources.json`.

use super::FromRecord;
use super::builders::{Duration, Long, Text, Timestamp, table};
use crate::time;
use crate::value::{Value, fields};

table! {
    ResultRows {
        unique_id: Text,
        status: Text,
        thread_id: Text,
        execution_time: Duration,
        started_at: Timestamp,
        completed_at: Timestamp,
        compile_started_at: Timestamp,
        compile_completed_at: Timestamp,
        execute_started_at: Timestamp,
        execute_completed_at: Timestamp,
        message: Text,
        failures: Long,
        rows_affected: Long,
        adapter_response: Text,
        relation_name: Text,
        compiled_code: Text,
    }
}

/// When a step of `timing` started and completed.
fn step(timing: Value<'_>, wanted: &str) -> [Option<i64>; 2] {
    let step = timing.items().find(|step| step.get("name").as_str() == Some(wanted));
    ["started_at", "completed_at"].map(|key| time::micros(step?.get(key)))
}

/// Before dbt 0.19 `status` was the warehouse's message, and flags told the outcome.
fn status_from_flags(result: Value<'_>, is_test: bool) -> &'static str {
    let flags = [("error", "error"), ("skip", "skipped"), ("fail", "fail"), ("warn", "warn")];
    let raised = flags.into_iter().find(|(flag, _)| result.get(flag).is_truthy());
    raised.map_or(if is_test { "pass" } else { "success" }, |(_, status)| status)
}

impl FromRecord for ResultRows {
    fn push_record(&mut self, _: &str, result: Value<'_>) {
        fields!(result =>
            unique_id, status, thread_id, execution_time, timing, message, failures,
            adapter_response, relation_name, compiled_code, node,
        );
        if node.is_object() {
            let is_test = node.get("resource_type").as_str() == Some("test");
            self.status.push_str(Some(status_from_flags(result, is_test)));
            (unique_id, message) = (node.get("unique_id"), result.get("error").or(status));
            compiled_code = node.get("compiled_sql");
        } else {
            self.status.push_lowercase(status);
        }
        let (compile, execute) = (step(timing, "compile"), step(timing, "execute"));
        self.unique_id.push(unique_id);
        self.thread_id.push(thread_id);
        self.execution_time.push_seconds(execution_time);
        self.started_at.push(compile[0].or(execute[0]));
        self.completed_at.push(execute[1].or(compile[1]));
        self.compile_started_at.push(compile[0]);
        self.compile_completed_at.push(compile[1]);
        self.execute_started_at.push(execute[0]);
        self.execute_completed_at.push(execute[1]);
        self.message.push_str(message.as_label().as_deref());
        self.failures.push(failures.as_i64());
        self.rows_affected.push(adapter_response.get("rows_affected").as_i64());
        self.adapter_response.push_object(adapter_response);
        self.relation_name.push(relation_name);
        self.compiled_code.push(compiled_code);
    }
}

table! {
    FreshnessRows {
        unique_id: Text,
        status: Text,
        max_loaded_at: Timestamp,
        snapshotted_at: Timestamp,
        age: Duration,
        criteria: Text,
        error: Text,
        thread_id: Text,
        execution_time: Duration,
    }
}

impl FromRecord for FreshnessRows {
    /// Before dbt 0.19 the results lay under their ids, and had a `state`.
    fn push_record(&mut self, key: &str, result: Value<'_>) {
        fields!(result =>
            unique_id, status, state, max_loaded_at, snapshotted_at, max_loaded_at_time_ago_in_s,
            criteria, error, thread_id, execution_time,
        );
        self.unique_id.push_str(if key.is_empty() { unique_id.as_str() } else { Some(key) });
        self.status.push_lowercase(status.or(state));
        self.max_loaded_at.push(time::micros(max_loaded_at));
        self.snapshotted_at.push(time::micros(snapshotted_at));
        self.age.push_seconds(max_loaded_at_time_ago_in_s);
        self.criteria.push_object(criteria);
        self.error.push(error);
        self.thread_id.push(thread_id);
        self.execution_time.push_seconds(execution_time);
    }
}
