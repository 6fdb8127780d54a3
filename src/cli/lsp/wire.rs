//! JSON-RPC messages with a `Content-Length`. One that is malformed does not keep the next from being read.

use std::io::{self, BufRead, Read, Write};

use serde_json::{Value, json};

use crate::limits::MAX_EDITOR_MESSAGE_BYTES;

const LENGTH_HEADER: &str = "content-length:";

pub(super) enum Message {
    Request {
        id: Value,
        method: String,
        params: Value,
    },
    Notification {
        method: String,
        params: Value,
    },
    /// To a request of ours.
    Response,
    Malformed {
        id: Value,
        why: Failure,
    },
}

pub(super) struct Failure {
    pub code: Code,
    pub message: String,
}

#[derive(Clone, Copy)]
pub(super) enum Code {
    Parse = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    Internal = -32603,
    NotInitialized = -32002,
    RequestFailed = -32803,
}

impl Code {
    pub fn because(self, why: impl ToString) -> Failure {
        Failure {
            code: self,
            message: why.to_string(),
        }
    }
}

/// `None` at the end of the input.
pub(super) fn read(input: &mut impl BufRead) -> io::Result<Option<Message>> {
    let (mut length, mut has_headers) = (None, false);
    loop {
        let mut line = vec![];
        let mut limited = input.take(MAX_EDITOR_MESSAGE_BYTES);
        if limited.read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        let line = String::from_utf8_lossy(&line).trim().to_ascii_lowercase();
        if line.is_empty() && has_headers {
            break;
        }
        has_headers |= !line.is_empty();
        // What was left of a message with no length, or too short a one, runs into the next header.
        if let Some((_, number)) = line.rsplit_once(LENGTH_HEADER) {
            length = number.trim().parse::<u64>().ok();
        }
    }
    let Some(length) = length else {
        return Ok(Some(unreadable(
            "this message has no `Content-Length` that is a number",
        )));
    };
    // Its body, if it really has one, is passed over in the search for the next header.
    if length > MAX_EDITOR_MESSAGE_BYTES {
        let limit = MAX_EDITOR_MESSAGE_BYTES >> 20;
        return Ok(Some(unreadable(format!(
            "this message is larger than the limit of {limit} MB"
        ))));
    }
    let mut body = vec![];
    input.take(length).read_to_end(&mut body)?;
    Ok(Some(
        serde_json::from_slice(&body).map_or_else(unreadable, sort_out),
    ))
}

fn unreadable(why: impl ToString) -> Message {
    Message::Malformed {
        id: Value::Null,
        why: Code::Parse.because(why),
    }
}

fn sort_out(mut message: Value) -> Message {
    let mut take = |key| message.as_object_mut()?.remove(key);
    let is_response = take("result").or(take("error")).is_some();
    let params = take("params").unwrap_or_default();
    let is_an_id = |id: &Value| id.is_number() || id.is_string();
    match (take("id"), take("method")) {
        (None, Some(Value::String(method))) => Message::Notification { method, params },
        (Some(id), Some(Value::String(method))) if is_an_id(&id) => {
            Message::Request { id, method, params }
        }
        (Some(_), None) if is_response => Message::Response,
        (id, _) => Message::Malformed {
            id: id.filter(is_an_id).unwrap_or_default(),
            why: Code::InvalidRequest.because(
                "a request is an object with a `method`, and a number or text as its `id`",
            ),
        },
    }
}

pub(super) fn respond(
    output: &mut impl Write,
    id: Value,
    result: Result<Value, Failure>,
) -> io::Result<()> {
    let mut response = json!({ "id": id });
    match result {
        Ok(result) => response["result"] = result,
        Err(Failure { code, message }) => {
            response["error"] = json!({ "code": code as i32, "message": message })
        }
    }
    write(output, response)
}

pub(super) fn write(output: &mut impl Write, mut message: Value) -> io::Result<()> {
    message["jsonrpc"] = "2.0".into();
    let body = message.to_string();
    write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
    output.flush()
}
