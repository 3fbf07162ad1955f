select id as payment_id, order_id, {{ to_euros('cents') }} as amount from {{ source('raw', 'payments') }}
