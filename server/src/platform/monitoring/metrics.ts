import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Jobs } from '../jobs';

const REQUEST_SECONDS = [0.005, 0.025, 0.1, 0.25, 1, 5, 30];
const JOB_SECONDS = [0.1, 1, 2, 4, 8, 15, 30, 60, 120, 300];

/** Every label takes its values from a list in the code, so that no caller can add series. */
export function createMetrics() {
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name: `stavelight_${name}`, help, registers: [registry] });
  return {
    registry,
    requests: new Counter({
      ...named('http_requests_total', 'Requests that have ended.'),
      labelNames: ['method', 'route', 'status'],
    }),
    requestSeconds: new Histogram({
      ...named('http_request_seconds', 'Time from the head of a request to the end of its answer.'),
      labelNames: ['method', 'route'],
      buckets: REQUEST_SECONDS,
    }),
    sockets: new Gauge(named('open_sockets', 'Open progress sockets.')),
    scanSeconds: new Histogram({
      ...named('scan_seconds', 'Time in the recogniser, by "Completed" or the kind of error.'),
      labelNames: ['outcome'],
      buckets: JOB_SECONDS,
    }),
    jobSeconds: new Histogram({
      ...named('job_seconds', 'Time of each try at a job.'),
      labelNames: ['queue', 'outcome'],
      buckets: JOB_SECONDS,
    }),
    jobsRunning: new Gauge({ ...named('jobs_running', 'Jobs that this process is running.'), labelNames: ['queue'] }),
    jobsWaiting: new Gauge({
      ...named('jobs_waiting', 'Jobs that are due and not taken, in the whole installation.'),
      labelNames: ['queue'],
    }),
    oldestWaitSeconds: new Gauge({
      ...named('oldest_job_wait_seconds', 'How long the oldest of them has been due.'),
      labelNames: ['queue'],
    }),
    dependencyUp: new Gauge({
      ...named('dependency_up', 'Whether the database and the file storage answer this process.'),
      labelNames: ['name'],
    }),
  };
}

export type Metrics = ReturnType<typeof createMetrics>;

export function measuredJobs(jobs: Jobs, { jobsRunning, jobSeconds }: Metrics): Jobs {
  return {
    ...jobs,
    work(queue, concurrency, handler) {
      jobsRunning.set({ queue }, 0);
      return jobs.work(queue, concurrency, async (data, signal) => {
        const stopTimer = jobSeconds.startTimer({ queue });
        jobsRunning.inc({ queue });
        try {
          await handler(data, signal);
          stopTimer({ outcome: 'done' });
        } catch (error) {
          stopTimer({ outcome: signal.aborted ? 'interrupted' : 'failed' });
          throw error;
        } finally {
          jobsRunning.dec({ queue });
        }
      });
    },
  };
}
