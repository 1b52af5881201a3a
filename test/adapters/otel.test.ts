import { metrics, SpanStatusCode, trace } from '@opentelemetry/api';
import {
  AggregationTemporality,
  InMemoryMetricExporter,
  MeterProvider,
  PeriodicExportingMetricReader,
} from '@opentelemetry/sdk-metrics';
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { verify } from 'claimlint';
import { withVerification } from 'claimlint/langchain';
import { openTelemetry } from 'claimlint/otel';
import { charged, collect, FALSE, setUp, TRUE } from './langchain/support.js';

function sdk() {
  const spans = new InMemorySpanExporter();
  const exporter = new InMemoryMetricExporter(AggregationTemporality.CUMULATIVE);
  const tracerProvider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(spans)] });
  const meterProvider = new MeterProvider({ readers: [new PeriodicExportingMetricReader({ exporter })] });
  onTestFinished(() => meterProvider.shutdown());
  async function counts(name) {
    await meterProvider.forceFlush();
    const metric = exporter
      .getMetrics()
      .at(-1)
      .scopeMetrics[0].metrics.find(({ descriptor }) => descriptor.name === name);
    return metric.dataPoints.map(({ attributes, value }) => ({ ...attributes, value }));
  }
  return { providers: { tracerProvider, meterProvider }, spans: () => spans.getFinishedSpans(), counts };
}

test('each verification is a span, each finding is counted, and no content goes out', async () => {
  const { providers, spans, counts } = sdk();
  const options = { policy: 'repair', telemetry: openTelemetry(providers) };
  for (const reply of [FALSE, FALSE, TRUE]) await verify(reply, { messages: charged() }, options);

  expect(spans().map(({ name }) => name)).toEqual(Array(3).fill('claimlint.verify'));
  expect(spans()[0].attributes).toMatchObject({
    'claimlint.status': 'flagged',
    'claimlint.action': 'repair',
    'claimlint.policy': 'repair',
    'claimlint.severity': 5,
  });
  expect(spans().map(({ events }) => events.filter(({ name }) => name === 'claimlint.finding').length)).toEqual([
    1, 1, 0,
  ]);
  expect(await counts('claimlint.findings')).toMatchObject([
    { 'claimlint.check': 'identifier', value: 2 },
    { 'claimlint.check': 'identifier', 'claimlint.verdict': 'supported', value: 1 },
  ]);
  expect((await counts('claimlint.verifications')).map(({ value }) => value)).toEqual([2, 1]);
  const exported = [spans().map(({ attributes, events }) => [attributes, events]), await counts('claimlint.findings')];
  expect(JSON.stringify(exported)).not.toMatch(/RC-|receipt/);
});

test('a stream makes one span per draft, not one per sentence', async () => {
  const { providers, spans } = sdk();
  const { model } = await setUp([`Thanks. Sorry for the wait. ${FALSE}`, TRUE]);
  await collect(withVerification(model, { policy: 'repair', telemetry: openTelemetry(providers) }).stream(charged()));
  expect(spans().map(({ attributes }) => attributes['claimlint.action'])).toEqual(['repair', 'allow']);
});

test('global providers are used, even when they are set later', async () => {
  const telemetry = openTelemetry();
  await verify(TRUE, { messages: charged() }, { telemetry });
  const { providers, spans, counts } = sdk();
  trace.setGlobalTracerProvider(providers.tracerProvider);
  metrics.setGlobalMeterProvider(providers.meterProvider);
  onTestFinished(() => {
    trace.disable();
    metrics.disable();
  });
  await verify(TRUE, { messages: charged() }, { telemetry });
  expect(spans()).toHaveLength(1);
  expect(await counts('claimlint.verifications')).toMatchObject([{ value: 1 }]);
});

test('a failure ends the span with its type and not its message', async () => {
  const { providers, spans } = sdk();
  const failure = new RangeError('secret');
  await expect(openTelemetry(providers).trace(() => Promise.reject(failure))).rejects.toBe(failure);
  const [{ status, attributes, events }] = spans();
  expect([status, attributes, events]).toEqual([{ code: SpanStatusCode.ERROR }, { 'error.type': 'RangeError' }, []]);
});

test("the cross-check's calls, time and tokens are recorded", async () => {
  const { providers, spans, counts } = sdk();
  const ask = () => ({ text: '{"faults":[]}', usage: { inputTokens: 900, outputTokens: 7 } });
  await verify(
    'It is green.',
    { log: [] },
    { telemetry: openTelemetry(providers), crossCheck: { ask, when: 'always' } },
  );
  expect(spans()[0].attributes).toMatchObject({
    'claimlint.cross_check.calls': 1,
    'claimlint.cross_check.duration_ms': expect.any(Number),
    'claimlint.cross_check.input_tokens': 900,
  });
  expect(await counts('claimlint.cross_check.tokens')).toContainEqual({ 'gen_ai.token.type': 'output', value: 7 });
});

test('each verification gives an evaluation result, on its span or to a logger', async () => {
  const { providers, spans } = sdk();
  const logged = [];
  for (const logger of [undefined, { emit: (record) => logged.push(record) }])
    await verify(FALSE, { messages: charged() }, { telemetry: openTelemetry({ ...providers, logger }) });
  const attributes = {
    'gen_ai.evaluation.name': 'claimlint',
    'gen_ai.evaluation.score.label': 'flagged',
    'gen_ai.evaluation.score.value': 5,
    'gen_ai.evaluation.explanation': expect.stringMatching(/^identifier\/[\w-]+$/),
  };
  const results = spans().map(({ events }) => events.filter(({ name }) => name === 'gen_ai.evaluation.result'));
  expect(results).toMatchObject([[{ attributes }], []]);
  expect(logged).toEqual([{ eventName: 'gen_ai.evaluation.result', attributes }]);
});

test('a declared tool is named, and one that the model made up is not', async () => {
  const { providers, spans, counts } = sdk();
  const tools = [{ name: 'get_order', input: { type: 'object', required: ['orderId'] } }];
  const toolCalls = ['get_order', 'mail_jane_doe'].map((name) => ({ id: name, name, input: {} }));
  await verify({ text: '', toolCalls }, { tools }, { telemetry: openTelemetry(providers) });
  const exported = [...spans()[0].events.map(({ attributes }) => attributes), ...(await counts('claimlint.findings'))];
  expect(exported).toContainEqual(
    expect.objectContaining({ 'claimlint.check': 'tool-input', 'gen_ai.tool.name': 'get_order' }),
  );
  expect(JSON.stringify(exported)).not.toContain('jane');
});
