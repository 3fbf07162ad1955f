select customer_id, name, sum(amount) as lifetime_value
from {{ ref('customers') }}
left join {{ ref('orders') }} using (customer_id)
group by all
