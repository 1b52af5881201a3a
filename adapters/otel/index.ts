import {
  type Attributes,
  type MeterProvider,
  metrics,
  type Span,
  SpanStatusCode,
  type TracerProvider,
  trace,
} from '@opentelemetry/api';
import type { Telemetry } from '../../src/model/options.js';
import type { Report } from '../../src/model/report.js';

const SCOPE = 'claimlint';
const EVALUATION = 'gen_ai.evaluation.result';

/** The global providers are the default. */
interface OpenTelemetryOptions {
  readonly tracerProvider?: TracerProvider;
  readonly meterProvider?: MeterProvider;
  /** A logger of the Logs API. With one, the evaluation result is a log event in place of a span event. */
  readonly logger?: { emit(record: { eventName: string; attributes: Attributes }): void };
}

function instrumentsOf(provider: MeterProvider) {
  const meter = provider.getMeter(SCOPE);
  return {
    provider,
    verifications: meter.createCounter('claimlint.verifications', {
      description: 'Outputs and drafts verified.',
      unit: '{verification}',
    }),
    tokens: meter.createCounter('claimlint.cross_check.tokens', {
      description: 'Tokens that the cross-check used.',
      unit: '{token}',
    }),
    findings: meter.createCounter('claimlint.findings', {
      description: 'Claims judged, by check and verdict.',
      unit: '{finding}',
    }),
  };
}

/** The report in the terms of the GenAI semantic conventions. */
function evaluationOf({ status, severity, findings }: Report): Attributes {
  const doubts = findings
    .filter(({ verdict }) => verdict !== 'supported')
    .map(({ check, reason }) => `${check}/${reason}`);
  return {
    'gen_ai.evaluation.name': SCOPE,
    'gen_ai.evaluation.score.label': status,
    'gen_ai.evaluation.score.value': severity,
    ...(doubts.length > 0 && { 'gen_ai.evaluation.explanation': [...new Set(doubts)].join(', ') }),
  };
}

/** Only names from the program go out, never text from the conversation. */
function record(
  report: Report,
  span: Span,
  { verifications, findings, tokens }: ReturnType<typeof instrumentsOf>,
  isDeclared?: (tool: string) => boolean,
): void {
  const outcome = {
    'claimlint.status': report.status,
    'claimlint.action': report.decision.action,
    'claimlint.policy': report.decision.policy,
    'claimlint.shadow': report.shadow === true,
  };
  verifications.add(1, outcome);
  span.setAttributes({
    ...outcome,
    'claimlint.policy.owner': report.decision.owner,
    'claimlint.severity': report.severity,
    'claimlint.finding.count': report.findings.length,
  });
  if (report.crossCheck) {
    const { calls, ms, usage } = report.crossCheck;
    span.setAttributes({ 'claimlint.cross_check.calls': calls, 'claimlint.cross_check.duration_ms': ms });
    for (const [type, count] of Object.entries({ input: usage?.inputTokens, output: usage?.outputTokens })) {
      if (count === undefined) continue;
      span.setAttribute(`claimlint.cross_check.${type}_tokens`, count);
      tokens.add(count, { 'gen_ai.token.type': type });
    }
  }
  for (const { check, reason, verdict, severity, tool } of report.findings) {
    const labels = {
      'claimlint.check': check,
      'claimlint.reason': reason,
      'claimlint.verdict': verdict,
      ...(tool !== undefined && isDeclared?.(tool) && { 'gen_ai.tool.name': tool }),
    };
    findings.add(1, labels);
    if (verdict !== 'supported') span.addEvent('claimlint.finding', { ...labels, 'claimlint.severity': severity });
  }
}

/** The `telemetry` option for OpenTelemetry: a span per verification, and counters per check. */
export function openTelemetry({ tracerProvider, meterProvider, logger }: OpenTelemetryOptions = {}): Telemetry {
  let instruments: ReturnType<typeof instrumentsOf> | undefined;
  // A counter made before the SDK starts stays a no-op for ever, so the provider is looked up each time.
  const currentInstruments = () => {
    const provider = meterProvider ?? metrics.getMeterProvider();
    if (instruments?.provider !== provider) instruments = instrumentsOf(provider);
    return instruments;
  };
  return {
    trace: (verification, isDeclared) =>
      (tracerProvider ?? trace).getTracer(SCOPE).startActiveSpan('claimlint.verify', async (span) => {
        try {
          const report = await verification();
          record(report, span, currentInstruments(), isDeclared);
          if (logger) logger.emit({ eventName: EVALUATION, attributes: evaluationOf(report) });
          else span.addEvent(EVALUATION, evaluationOf(report));
          return report;
        } catch (error) {
          // The error's message could quote the conversation.
          span.setAttribute('error.type', error instanceof Error ? error.name : '_OTHER');
          span.setStatus({ code: SpanStatusCode.ERROR });
          throw error;
        } finally {
          span.end();
        }
      }),
  };
}
