'use client';

import { useChat } from '@ai-sdk/react';
import { type FormEvent, useRef, useState } from 'react';
import { type DeskMessage, isUnfinished } from '../lib/message';
import { Exchange } from './exchange';
import { Progress } from './progress';

const SUGGESTIONS = ['Where is order ORD-48213?', 'Please refund order ORD-31907.', 'How much is express delivery?'];

/** What `fetch` throws is a `TypeError` whose words differ by browser. Any other error was worded by the route. */
const describe = (error: Error) =>
  error instanceof TypeError ? 'The connection to the desk’s server was lost.' : error.message;

export function Desk({ modelName }: { modelName: string }) {
  const [input, setInput] = useState('');
  const [stopped, setStopped] = useState(false);
  const { messages, sendMessage, stop, status, error } = useChat<DeskMessage>();
  const scroller = useRef<HTMLDivElement>(null);
  const busy = status === 'submitted' || status === 'streaming';
  const last = messages.at(-1);
  const wasCut = last !== undefined && !busy && isUnfinished(last);
  const problem = error ? describe(error) : wasCut && (stopped ? 'You stopped this reply.' : 'The reply ended early.');

  function send(text: string) {
    setStopped(false);
    sendMessage({ text });
    // The column is reversed, so 0 is its end, and from there it follows the reply as it grows.
    scroller.current?.scrollTo({ top: 0 });
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    if (busy || input.trim() === '') return;
    send(input);
    setInput('');
  }

  return (
    <main>
      <header>
        <h1>Support desk</h1>
        <span className="model">{modelName}</span>
        <h2>What claimlint checked</h2>
      </header>
      <div className="scroller" ref={scroller}>
        <div>
          <div role="log" aria-busy={busy}>
            {messages.length === 0 && (
              <p className="welcome">
                Ask about an order. Each sentence is checked against what the tools did before you see it.
              </p>
            )}
            {messages.map(
              (message, index) =>
                message.role === 'user' && (
                  <Exchange
                    key={message.id}
                    question={message}
                    answer={messages[index + 1]?.role === 'assistant' ? messages[index + 1] : undefined}
                  />
                ),
            )}
          </div>
          {busy && <Progress />}
          {problem && (
            <p role="alert" className="problem">
              {problem}
            </p>
          )}
        </div>
      </div>
      <footer>
        <div className="suggestions">
          {SUGGESTIONS.map((text) => (
            <button key={text} type="button" disabled={busy} onClick={() => send(text)}>
              {text}
            </button>
          ))}
        </div>
        <form onSubmit={submit}>
          <input
            aria-label="Message"
            placeholder="Write a message"
            value={input}
            onChange={(event) => setInput(event.target.value)}
          />
          {busy && (
            <button
              type="button"
              onClick={() => {
                setStopped(true);
                stop();
              }}
            >
              Stop
            </button>
          )}
          <button type="submit" disabled={busy || input.trim() === ''}>
            Send
          </button>
        </form>
      </footer>
    </main>
  );
}
