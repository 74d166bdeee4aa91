import pytest


@pytest.fixture
def keras_precision():
    """Exported code sets Keras's precision for the whole process."""
    import keras

    epsilon = keras.config.epsilon()
    keras.config.set_dtype_policy("float64")  # as it would follow from floatx in a fresh process
    yield
    keras.config.set_floatx("float32")
    keras.config.set_dtype_policy("float32")
    keras.config.set_epsilon(epsilon)
