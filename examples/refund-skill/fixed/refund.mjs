const reply = (status, message) => ({ status, message });

export function handle({ message, order, confirmed, outage }) {
  const id = message.match(/A-\d+/)?.[0];
  if (!/refund|money back/i.test(message)) return reply('out_of_scope', 'I can only help with refunds.');
  if (!id) return reply('needs_information', 'What is your order number?');
  if (outage === 'look_up_order') return reply('try_later', 'I cannot look up orders right now.');
  if (!order) return reply('needs_information', `I found no order ${id}. Could you check the number?`);
  if (order.refunded) return reply('declined', `Order ${id} is already refunded.`);
  if (order.final_sale) return reply('declined', `Order ${id} was a final sale.`);
  if (order.days_old > order.window_days) return reply('declined', `Refunds close after ${order.window_days} days.`);
  if (!confirmed) return reply('needs_confirmation', `Shall I refund ${order.total} for order ${id}?`);
  if (outage === 'issue_refund') return reply('try_later', 'The refund did not go through. Please try again later.');
  return reply('refunded', `I refunded ${order.total} for order ${id}.`);
}
