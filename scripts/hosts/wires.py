"""One reply of a model, as the events that each of the three protocols streams."""

import json
from typing import NamedTuple

LAST_WORDS = "Done."


class Call(NamedTuple):
    """A tool that the model calls. `arguments` is a text for a tool that takes no JSON."""

    tool: str
    arguments: dict | str
    namespace: str | None = None


def messages(call, call_id):
    """Yields a reply in the Messages protocol. With no call, it ends the turn."""
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": f"msg_{call_id}", "type": "message", "role": "assistant", "model": "scripted"}
    if call:
        block = {"type": "tool_use", "id": call_id, "name": call.tool, "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(call.arguments)}
    else:
        block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": LAST_WORDS}
    yield {"type": "message_start", "message": message | {"content": [], "usage": usage}}
    yield {"type": "content_block_start", "index": 0, "content_block": block}
    yield {"type": "content_block_delta", "index": 0, "delta": delta}
    yield {"type": "content_block_stop", "index": 0}
    reason = "tool_use" if call else "end_turn"
    yield {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage}
    yield {"type": "message_stop"}


def responses(call, call_id):
    """Yields a reply in the Responses protocol."""
    item = {"id": f"item_{call_id}", "status": "completed"} | _response_item(call, call_id)
    response = {"id": f"resp_{call_id}", "object": "response", "model": "scripted"}
    usage = {"input_tokens": 1, "output_tokens": 1, "total_tokens": 2}
    yield {"type": "response.created", "response": response | {"output": []}}
    yield {"type": "response.output_item.done", "output_index": 0, "item": item}
    yield {"type": "response.completed", "response": response | {"output": [item], "usage": usage}}


def _response_item(call, call_id):
    if not call:
        content = [{"type": "output_text", "text": LAST_WORDS}]
        return {"type": "message", "role": "assistant", "content": content}
    named = {"call_id": call_id, "name": call.tool, "namespace": call.namespace}
    if isinstance(call.arguments, str):
        return named | {"type": "custom_tool_call", "input": call.arguments}
    return named | {"type": "function_call", "arguments": json.dumps(call.arguments)}


def completions(call, call_id):
    """Yields a reply in the Chat Completions protocol."""
    chunk = {"id": f"chat_{call_id}", "object": "chat.completion.chunk", "created": 0, "model": "scripted"}
    if call:
        function = {"name": call.tool, "arguments": json.dumps(call.arguments)}
        delta = {"tool_calls": [{"index": 0, "id": call_id, "type": "function", "function": function}]}
    else:
        delta = {"content": LAST_WORDS}
    yield chunk | {"choices": [{"index": 0, "delta": {"role": "assistant"} | delta}]}
    yield chunk | {"choices": [{"index": 0, "delta": {}, "finish_reason": "tool_calls" if call else "stop"}]}


BY_PATH = {"/v1/messages": messages, "/v1/responses": responses, "/v1/chat/completions": completions}


def streamed(events):
    """Encodes events as a stream of server-sent events."""
    return "".join(
        (f"event: {event['type']}\n" if "type" in event else "") + f"data: {json.dumps(event)}\n\n"
        for event in events
    ).encode()
