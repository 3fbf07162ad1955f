select * from {{ ref('probed') }}
