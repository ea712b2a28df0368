name: refund
version: 1.0.0
tools:
  - name: look_up_order
    access: read
  - name: issue_refund
    access: write
    requires_confirmation: true
