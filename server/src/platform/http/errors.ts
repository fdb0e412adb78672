import { ApiError, type ApiErrorBody } from '@stavelight/shared/contract';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { errorCode, errorMessage } from '../error-code';
import type { Log } from '../log';
import { isStorageDown } from '../s3/storage-error';

/** Node's codes and PostgreSQL's `disk_full`. */
const DISK_FULL = ['ENOSPC', 'EDQUOT', '53100'];
/** Node's codes, and PostgreSQL's classes for a lost connection and a server that takes none just now. */
const UNREACHABLE_CODE = /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|08...|57P0.|53300|55000)$/;
/** node-postgres gives these no code. */
const UNREACHABLE_MESSAGE = /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered)/;

export function createErrorHandler(log: Log): (error: unknown, request: FastifyRequest, reply: FastifyReply) => void {
  return (error, request, reply) => {
    const { code, status, message, details } = toApiError(error, request);
    if (status >= 500)
      log.error(`${request.method} ${request.routeOptions.url} failed.`, error, { request_id: request.id });
    if (details.retry_after_seconds) reply.header('retry-after', details.retry_after_seconds);
    if (status === 401) reply.header('www-authenticate', 'Bearer');
    const body = { ...details.fields, ...details, code, error: message } as ApiErrorBody;
    void reply.code(status).header('cache-control', 'no-store').type('application/json').send(body);
  };
}

function toApiError(error: unknown, { routeOptions }: FastifyRequest): ApiError {
  if (error instanceof ApiError) return error;
  if (isStorageDown(error)) {
    return new ApiError('unavailable', 'The file storage cannot be reached. Try again in a moment.');
  }
  const code = errorCode(error) ?? '';
  const status = (error as { statusCode?: number } | null)?.statusCode ?? 500;
  if (status === 413) {
    const limit = routeOptions.config.bodyLimitSentence ?? `The limit is ${routeOptions.bodyLimit / 1024} kB.`;
    return new ApiError('request_too_large', `The request is larger than this call accepts. ${limit}`);
  }
  if (status === 403 || status === 404) return new ApiError('not_found', 'There is nothing at this address.');
  if (status < 500) return new ApiError('invalid_request', `The request could not be read: ${errorMessage(error)}`);
  if (DISK_FULL.includes(code)) return new ApiError('storage_full', 'The server has no space left. Nothing was saved.');
  if (UNREACHABLE_CODE.test(code) || UNREACHABLE_MESSAGE.test(errorMessage(error))) {
    return new ApiError('unavailable', 'The database cannot be reached. Try again in a moment.');
  }
  return new ApiError('internal', 'Something went wrong on the server.');
}
