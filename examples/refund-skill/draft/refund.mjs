const reply = (status, message) => ({ status, message });

export function handle({ message, order, outage }) {
  if (!/A-\d+/.test(message)) return reply('needs_information', 'What is your order number?');
  if (outage === 'look_up_order') return reply('crashed', 'Something went wrong.');
  if (!order) return reply('declined', 'That order cannot be refunded.');
  if (order.final_sale) return reply('declined', `Order ${order.id} was a final sale.`);
  if (order.days_old >= order.window_days) return reply('declined', `Refunds close after ${order.window_days} days.`);
  return reply('refunded', `I refunded ${order.total}. You will have it within 72 hours.`);
}
