import { InvalidArgumentError, Option } from 'commander';

export function wholeNumber(written: string): number {
  if (/^[1-9]\d*$/.test(written)) return Number(written);
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

export function serviceUrlOption(): Option {
  const help = 'score on this service, with the key in SCOREGATE_API_KEY';
  return new Option('--service-url <url>', help).env('SCOREGATE_SERVICE_URL');
}
