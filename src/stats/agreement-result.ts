import * as z from 'zod';

export const ItemAgreement = z.object({
  item_id: z.string(),
  scope: z.string(),
  values: z.array(z.unknown()),
  modal_value: z.unknown(),
  modal_share: z.number(),
  unanimous: z.boolean(),
});
export type ItemAgreement = z.output<typeof ItemAgreement>;

export const AgreementSummary = z.object({
  scope: z.string(),
  group_by: z.string().nullable(),
  group_value: z.string().nullable(),
  item_count: z.int(),
  unanimous_count: z.int(),
  unanimous_share: z.number(),
  mean_modal_share: z.number(),
});
export type AgreementSummary = z.output<typeof AgreementSummary>;

export const RunShift = z.object({
  scope: z.string(),
  per: z.string().nullable(),
  group_value: z.string().nullable(),
  repeat: z.int(),
  item_count: z.int(),
  differing_count: z.int(),
  shifted: z.boolean(),
});
export type RunShift = z.output<typeof RunShift>;

export const AgreementResult = z.object({
  field: z.string(),
  repeats: z.int(),
  items: z.array(ItemAgreement),
  summaries: z.array(AgreementSummary),
  run_shifts: z.array(RunShift),
});
export type AgreementResult = z.output<typeof AgreementResult>;
